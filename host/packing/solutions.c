#include "packing/solutions.h"

#include "base/array.h"
#include "cover/list_watch.h"
#include "job/launch/pool.h"
#include "packing/as_cover.h"
#include "packing/memo/trial.h"
#include "packing/obstacle.h"
#include "packing/packing_stage.h"
#include "packing/pruning.h"
#include "packing/roots.h"

#include <string.h>

_Static_assert(sizeof(packed_cell) == 4 * sizeof(int32_t), "cells are given out as numbers");

struct polya_packings {
    polya_puzzle *puzzle;
    placement_set all;
    plan work;
    record_stream *records; /* NULL if there is known to be no packing. */
    list_watch watch;
    bool wants_any; /* Then it ends after the first record. */
    assembler builder;
    uint64_t left; /* That it may still give. */
    uint64_t given;
    bool is_exhausted;
    packing current;
};

/* A record of the search, checked. It has no placements at the end of the list. */
typedef struct {
    const packing_root *root;
    const uint32_t *placements;
    uint32_t count;
} found_packing;

/* Pruning changes the order of the packings, so it is only for those who do not see that. */
typedef enum { IN_STORED_ORDER, IN_ANY_ORDER } list_order;

static polya_status start_search(polya_context *ctx, polya_packings *self, polya_up_to up_to,
                                 list_order order)
{
    fault reason;
    bool is_impossible = false;
    polya_status status = obstacle_find(&ctx->why, &reason, &is_impossible, &self->all);
    if (status == POLYA_OK && is_impossible)
        obstacle_note(ctx, &reason);
    else if (status == POLYA_OK)
        status = trial_finds_none(&ctx->why, &is_impossible, &self->all, context_memory(ctx));
    if (status != POLYA_OK || is_impossible)
        return status;
    if (order == IN_ANY_ORDER && placements_suit_pruning(&self->all))
        status = placements_prune(&ctx->why, &self->all);
    if (status == POLYA_OK)
        status = placements_add_roots(&ctx->why, &self->all, up_to);
    if (status == POLYA_OK)
        status = packing_add_stage(&ctx->why, &self->work, &self->all, SEARCH_LIST);
    if (status != POLYA_OK)
        return status;
    const list_plan list = pool_list_plan(&self->work.stages[0]);
    return record_stream_open(ctx, &self->records, &list, NULL);
}

static polya_status open_list(polya_context *ctx, polya_packings **packings,
                              const polya_puzzle *puzzle, polya_up_to up_to, list_order order)
{
    if ((unsigned)up_to > POLYA_UP_TO_ROTATION_REFLECTION)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_up_to", (int)up_to);
    polya_packings *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    polya_status status = polya_puzzle_copy(ctx, &self->puzzle, puzzle);
    if (status == POLYA_OK)
        status = placements_find(ctx, &self->all, self->puzzle);
    if (status == POLYA_OK)
        status = start_search(ctx, self, up_to, order);
    if (status != POLYA_OK) {
        polya_packings_free(self);
        return status;
    }
    assembler_start(&self->builder, &self->all);
    self->watch = list_watch_start(ctx, "this puzzle");
    self->left = UINT64_MAX;
    *packings = self;
    return POLYA_OK;
}

polya_status polya_packings_open(polya_context *ctx, polya_packings **packings,
                                 const polya_puzzle *puzzle, polya_up_to up_to)
{
    return open_list(ctx, packings, puzzle, up_to, IN_STORED_ORDER);
}

polya_status polya_packings_open_any(polya_context *ctx, polya_packings **packings,
                                     const polya_puzzle *puzzle, polya_up_to up_to)
{
    const polya_status status = open_list(ctx, packings, puzzle, up_to, IN_ANY_ORDER);
    if (status == POLYA_OK)
        (*packings)->wants_any = true;
    return status;
}

void polya_packings_limit(polya_packings *packings, uint64_t most)
{
    packings->left = most;
}

uint64_t packings_total(const polya_packings *packings)
{
    return packings->is_exhausted ? packings->given : UINT64_MAX;
}

const polya_puzzle *packings_puzzle(const polya_packings *packings)
{
    return packings->puzzle;
}

void polya_packings_free(polya_packings *packings)
{
    if (!packings)
        return;
    record_stream_close(packings->records);
    plan_clear(&packings->work);
    placements_clear(&packings->all);
    polya_puzzle_free(packings->puzzle);
    free(packings);
}

static void sort_placements(uint32_t *sorted, found_packing found)
{
    memcpy(sorted, found.placements, found.count * sizeof *sorted);
    qsort(sorted, found.count, sizeof *sorted, compare_uint32);
}

/* Only the symmetries that keep its root lead to other packings that the search finds. */
static bool is_least_image(const placement_set *all, found_packing found)
{
    uint32_t own[POLYA_MAX_FIGURE_CELLS] = {0};
    uint32_t turned[POLYA_MAX_FIGURE_CELLS];
    sort_placements(own, found);
    const uint64_t symmetries = root_symmetries(all, found.root);
    for (uint64_t rest = symmetries & (symmetries - 1); rest; rest &= rest - 1) {
        for (uint32_t i = 0; i < found.count; i++)
            turned[i] = placement_image(all, (uint32_t)__builtin_ctzll(rest), own[i]);
        qsort(turned, found.count, sizeof *turned, compare_uint32);
        uint32_t same = 0;
        while (same < found.count && turned[same] == own[same])
            same++;
        if (same < found.count && turned[same] < own[same])
            return false;
    }
    return true;
}

/* How many of its class the search finds. Most symmetries fail on the first placement. */
static uint32_t count_images(const placement_set *all, found_packing found)
{
    uint32_t own[POLYA_MAX_FIGURE_CELLS];
    sort_placements(own, found);
    const uint64_t symmetries = root_symmetries(all, found.root);
    uint32_t keeping = 1;
    for (uint64_t rest = symmetries & (symmetries - 1); rest; rest &= rest - 1) {
        bool keeps = true;
        for (uint32_t i = 0; keeps && i < found.count; i++) {
            const uint32_t image = placement_image(all, (uint32_t)__builtin_ctzll(rest), own[i]);
            keeps = bsearch(&image, own, found.count, sizeof *own, compare_uint32) != NULL;
        }
        keeping += keeps;
    }
    return (uint32_t)__builtin_popcountll(symmetries) / keeping;
}

/* Whether the record's placements cover each free cell once. */
static bool is_sound(const polya_packings *self, const uint32_t *record)
{
    if (record[0] >= self->all.root_count ||
        record[1] > pool_layout_of(&self->work.stages[0])->record_words - 2)
        return false;
    bool is_covered[POLYA_MAX_FIGURE_CELLS] = {false};
    uint32_t covered = 0;
    for (uint32_t i = 0; i < record[1]; i++) {
        if (record[2 + i] >= self->all.placements.count)
            return false;
        const placement next = placement_at(&self->all, record[2 + i]);
        for (uint32_t j = 0; j < next.size; j++, covered++) {
            if (is_covered[next.cells[j]])
                return false;
            is_covered[next.cells[j]] = true;
        }
    }
    return covered == self->all.cell_count;
}

static tree_size estimate_size(const placement_set *all)
{
    cover_problem problem = {0};
    packing_as_cover(&problem, all, 1);
    const tree_size size =
        problem.is_out_of_memory ? (tree_size){0} : cover_estimate_size(&problem);
    cover_clear(&problem);
    return size;
}

static polya_status find_next(polya_packings *self, found_packing *found)
{
    *found = (found_packing){0};
    if (!self->records || (self->wants_any && self->watch.given > 0))
        return POLYA_OK;
    const void *next = NULL;
    const polya_status status = list_watch_next(&self->watch, self->records, &next);
    const uint32_t *record = next;
    if (status != POLYA_OK || !record)
        return status;
    if (!is_sound(self, record))
        return record_stream_fail(self->records);
    *found = (found_packing){&self->all.roots[record[0]], record + 2, record[1]};
    return POLYA_OK;
}

polya_status packings_next(polya_packings *packings, const packing **found)
{
    *found = NULL;
    packings->current.piece_count = 0;
    if (packings->left == 0)
        return POLYA_OK;
    packings->left--;
    /* A reader that wants just one packing does not pay for the estimate. */
    if (!packings->wants_any && packings->watch.given > 0 && packings->watch.size.nodes == 0 &&
        packings->work.stages[0].task_count >= LONG_LIST_TASKS)
        packings->watch.size = estimate_size(&packings->all);
    for (;;) {
        found_packing next;
        const polya_status status = find_next(packings, &next);
        packings->is_exhausted = status == POLYA_OK && !next.placements && !packings->wants_any;
        if (status != POLYA_OK || !next.placements)
            return status;
        if (packings->wants_any || is_least_image(&packings->all, next)) {
            assemble(&packings->builder, &packings->current, next.placements, next.count);
            *found = &packings->current;
            packings->given++;
            return POLYA_OK;
        }
    }
}

/* Each of the n packings that the search finds of a class adds 1/n, in units of 1/48. So the sum
 * never passes the number of classes seen, and none waits for its least member to be found. */
polya_status packings_count_found(polya_context *ctx, uint64_t *count, const polya_puzzle *puzzle,
                                  polya_up_to up_to, uint64_t limit)
{
    polya_packings *self = NULL;
    polya_status status = open_list(ctx, &self, puzzle, up_to, IN_ANY_ORDER);
    uint64_t classes = 0;
    uint32_t fraction = 0;
    found_packing next;
    while (status == POLYA_OK && classes + (fraction > 0) < limit &&
           (status = find_next(self, &next)) == POLYA_OK && next.placements) {
        const uint32_t images = count_images(&self->all, next);
        fraction += ORIENTATION_COUNT / (uint32_t)larger(images, 1);
        classes += fraction / ORIENTATION_COUNT;
        fraction %= ORIENTATION_COUNT;
    }
    if (status == POLYA_OK && fraction > 0 && classes + 1 < limit)
        status = FAIL(&ctx->why, POLYA_ECHECK, "the packings found do not make up whole classes");
    if (status == POLYA_OK)
        *count = classes + (fraction > 0);
    polya_packings_free(self);
    return status;
}

const char *polya_packings_piece_name(const polya_packings *packings, uint32_t piece)
{
    return piece < packings->current.piece_count ? packings->current.names[piece] : NULL;
}

polya_status polya_packings_next(polya_context *ctx, const int32_t **cells, uint32_t *cell_count,
                                 polya_packings *packings)
{
    (void)ctx;
    const packing *found = NULL;
    const polya_status status = packings_next(packings, &found);
    if (status == POLYA_OK) {
        *cells = found ? found->cells[0].at.at : NULL;
        *cell_count = found ? found->cell_count : 0;
    }
    return status;
}
