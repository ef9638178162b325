#include "packing/obstacle.h"

#include "base/array.h"

#include <string.h>

enum {
    SET_WORDS = POLYA_MAX_FIGURE_CELLS / 64 + 1,
    /* More copies to spare than this are taken as any number, which can only miss a proof. */
    MOST_SPARE_COPIES = 12,
};

/* Of numbers of black cells. */
typedef struct {
    uint64_t words[SET_WORDS];
} number_set;

typedef struct {
    uint32_t size;     /* 0 if it has no placement. */
    number_set blacks; /* That one placement covers. */
} kind_survey;

typedef struct {
    const placement_set *all;
    kind_survey kinds[MAX_KINDS];
    bool is_covered[POLYA_MAX_FIGURE_CELLS];
    /* By volume: the black cells that the kinds so far can cover, if they could overlap. */
    number_set reached[POLYA_MAX_FIGURE_CELLS + 1];
} survey;

static cell position_of(const placement_set *all, uint32_t item)
{
    return all->puzzle->cells[all->item_cells[item]].at;
}

static bool is_black(const placement_set *all, uint32_t item)
{
    const cell at = position_of(all, item);
    return (at.at[0] + at.at[1] + at.at[2]) % 2 == 0;
}

static void survey_placements(survey *self)
{
    for (size_t number = 0; number < self->all->placements.count; number++) {
        const placement next = placement_at(self->all, number);
        uint32_t blacks = 0;
        for (uint32_t i = 0; i < next.size; i++) {
            self->is_covered[next.cells[i]] = true;
            blacks += is_black(self->all, next.cells[i]);
        }
        self->kinds[next.kind].size = next.size;
        self->kinds[next.kind].blacks.words[blacks / 64] |= UINT64_C(1) << blacks % 64;
    }
}

static bool find_misfit(fault *reason, const survey *self)
{
    const polya_puzzle *puzzle = self->all->puzzle;
    for (const listed_piece *piece = puzzle->listed; piece < puzzle->listed + puzzle->listed_count;
         piece++) {
        if (self->all->kinds[piece->shape].least == 0 || self->kinds[piece->shape].size > 0)
            continue;
        const piece_form form = puzzle->shapes[piece->shape].form;
        const cell sides = piece_form_sides(form);
        fault_set(reason,
                  "the piece %s, of %u cells in a box of %dx%dx%d, fits nowhere in the figure%s",
                  piece->name, form.size, sides.at[0], sides.at[1], sides.at[2],
                  piece_form_has_colors(form) ? " with its colours" : "");
        return true;
    }
    return false;
}

static bool find_bare_cell(fault *reason, const survey *self)
{
    for (uint32_t item = 0; item < self->all->cell_count; item++) {
        if (self->is_covered[item])
            continue;
        const cell at = position_of(self->all, item);
        fault_set(reason, "no piece can cover the cell %d,%d,%d (column, row and layer, from 0)",
                  at.at[0], at.at[1], at.at[2]);
        return true;
    }
    return false;
}

static bool is_empty(const number_set *set)
{
    return memcmp(set, &(number_set){{0}}, sizeof *set) == 0;
}

/* Adds each sum of a member of `one` and one of `other`. */
static void add_sums(number_set *into, const number_set *one, const number_set *other)
{
    if (is_empty(one))
        return;
    for (uint32_t skip = 0; skip < SET_WORDS; skip++) {
        for (uint64_t rest = other->words[skip]; rest; rest &= rest - 1) {
            const int shift = __builtin_ctzll(rest);
            uint64_t carry = 0;
            for (uint32_t word = 0; word + skip < SET_WORDS; word++) {
                into->words[word + skip] |= one->words[word] << shift | carry;
                carry = one->words[word] >> 1 >> (63 - shift);
            }
        }
    }
}

/* Going down the volumes uses one more copy at most. */
static void add_one_copy(survey *self, const kind_survey *kind, bool is_required)
{
    for (uint32_t volume = self->all->cell_count + 1; volume-- > 0;) {
        if (is_required)
            self->reached[volume] = (number_set){{0}};
        if (volume >= kind->size)
            add_sums(&self->reached[volume], &self->reached[volume - kind->size], &kind->blacks);
    }
}

static void add_kind(survey *self, const kind_survey *kind, piece_kind bounds)
{
    const uint32_t cells = self->all->cell_count;
    for (uint32_t i = 0; i < smaller(bounds.least, cells + 1); i++)
        add_one_copy(self, kind, true);
    const uint32_t spare = bounds.most - (uint32_t)smaller(bounds.least, bounds.most);
    for (uint32_t i = 0; spare <= MOST_SPARE_COPIES && i < spare; i++)
        add_one_copy(self, kind, false);
    for (uint32_t volume = kind->size; spare > MOST_SPARE_COPIES && volume <= cells; volume++)
        add_sums(&self->reached[volume], &self->reached[volume - kind->size], &kind->blacks);
}

static bool find_imbalance(fault *reason, survey *self)
{
    const placement_set *all = self->all;
    self->reached[0].words[0] = 1;
    for (uint32_t kind = 0; kind <= all->hole; kind++)
        if (self->kinds[kind].size > 0)
            add_kind(self, &self->kinds[kind], all->kinds[kind]);
    uint32_t blacks = 0;
    for (uint32_t item = 0; item < all->cell_count; item++)
        blacks += is_black(all, item);
    const number_set *whole = &self->reached[all->cell_count];
    const char *cells = all->puzzle->fixed_count > 0 ? "free cells" : "cells";
    if (whole->words[blacks / 64] >> blacks % 64 & 1)
        return false;
    if (is_empty(whole))
        fault_set(reason, "no choice of the pieces that fit adds up to the figure's %u %s",
                  all->cell_count, cells);
    else
        fault_set(reason,
                  "as a checkerboard the figure has %u black and %u white %s, and by their "
                  "parity the pieces cannot cover that",
                  blacks, all->cell_count - blacks, cells);
    return true;
}

polya_status obstacle_find(fault *why, fault *reason, bool *is_found, const placement_set *all)
{
    survey *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    self->all = all;
    survey_placements(self);
    *is_found =
        find_misfit(reason, self) || find_bare_cell(reason, self) || find_imbalance(reason, self);
    free(self);
    return POLYA_OK;
}

void obstacle_note(const polya_context *ctx, const fault *reason)
{
    context_notify(ctx, POLYA_NOTICE_WARNING, "%s, so there is no packing", reason->text);
}

polya_status polya_puzzle_find_obstacle(polya_context *ctx, char **reason,
                                        const polya_puzzle *puzzle)
{
    fault found;
    placement_set all = {0};
    bool is_found = puzzle_check_volume(&found, puzzle) != POLYA_OK;
    polya_status status = is_found ? POLYA_OK : placements_find(ctx, &all, puzzle);
    if (status == POLYA_OK && !is_found)
        status = obstacle_find(&ctx->why, &found, &is_found, &all);
    placements_clear(&all);
    *reason = status == POLYA_OK && is_found ? strdup(found.text) : NULL;
    return status == POLYA_OK && is_found && !*reason ? OUT_OF_MEMORY(&ctx->why) : status;
}
