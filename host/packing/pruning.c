#include "packing/pruning.h"

#include <string.h>

/* In words of sets: about a second. */
static const uint64_t MOST_WORK = UINT64_C(1) << 31;

/* Sets of placements. A column is that of a cell or, after those, of a kind. */
typedef struct {
    const placement_set *all;
    size_t words, column_count;
    uint64_t *columns;
    uint64_t *kept, *next_kept;
    uint64_t *compatible; /* With the placement at hand. */
} pruner;

static uint64_t *column_at(const pruner *self, size_t column)
{
    return self->columns + column * self->words;
}

static bool has(const uint64_t *set, size_t number)
{
    return set[number / 64] >> number % 64 & 1;
}

static void toggle(uint64_t *set, size_t number)
{
    set[number / 64] ^= UINT64_C(1) << number % 64;
}

static void rule_out(const pruner *self, size_t column)
{
    const uint64_t *taken = column_at(self, column);
    for (size_t word = 0; word < self->words; word++)
        self->compatible[word] &= ~taken[word];
}

static bool can_be_met(const pruner *self, size_t column)
{
    const uint64_t *wanted = column_at(self, column);
    for (size_t word = 0; word < self->words; word++)
        if (wanted[word] & self->compatible[word])
            return true;
    return false;
}

static bool is_viable(const pruner *self, size_t number)
{
    const placement_set *all = self->all;
    const placement own = placement_at(all, number);
    memcpy(self->compatible, self->kept, self->words * sizeof *self->kept);
    for (uint32_t i = 0; i < own.size; i++)
        rule_out(self, own.cells[i]);
    if (all->kinds[own.kind].most == 1)
        rule_out(self, all->cell_count + own.kind);
    for (size_t column = 0; column < self->column_count; column++) {
        const uint32_t least =
            column < all->cell_count ? 1 : all->kinds[column - all->cell_count].least;
        if (least > has(column_at(self, column), number) && !can_be_met(self, column))
            return false;
    }
    return true;
}

/* All are judged against the same set, so that the result does not depend on their order. */
static bool drop_some(const pruner *self)
{
    memcpy(self->next_kept, self->kept, self->words * sizeof *self->kept);
    for (size_t number = 0; number < self->all->placements.count; number++)
        if (has(self->kept, number) && !is_viable(self, number))
            toggle(self->next_kept, number);
    const bool has_dropped =
        memcmp(self->kept, self->next_kept, self->words * sizeof *self->kept) != 0;
    memcpy(self->kept, self->next_kept, self->words * sizeof *self->kept);
    return has_dropped;
}

static void fill_columns(const pruner *self)
{
    for (size_t number = 0; number < self->all->placements.count; number++) {
        const placement next = placement_at(self->all, number);
        for (uint32_t i = 0; i < next.size; i++)
            toggle(column_at(self, next.cells[i]), number);
        toggle(column_at(self, self->all->cell_count + next.kind), number);
        toggle(self->kept, number);
    }
}

static bool keep_only(tally *placements, const uint64_t *kept)
{
    tally rest = {0};
    bool has_memory = true;
    for (size_t number = 0; has_memory && number < placements->count; number++)
        has_memory = !has(kept, number) || tally_at(&rest, tally_key(placements, number),
                                                    placements->entries[number].length);
    tally_clear(placements);
    *placements = rest;
    return has_memory;
}

bool placements_suit_pruning(const placement_set *all)
{
    uint32_t optional = 0;
    for (uint32_t item = 0; item < all->cell_count; item++)
        optional += all->puzzle->cells[all->item_cells[item]].is_optional;
    return optional > 0 && optional < all->cell_count;
}

polya_status placements_prune(fault *why, placement_set *all)
{
    all->optional_handicap = all->kinds[all->hole].most;
    const size_t count = all->placements.count;
    pruner self = {
        .all = all, .words = count / 64 + 1, .column_count = all->cell_count + all->hole + 1};
    /* A column's test ends at its first compatible placement, mostly well before halfway. */
    const uint64_t round_work =
        (all->placements.word_count + count * self.column_count / 2) * self.words + 1;
    if (round_work > MOST_WORK)
        return POLYA_OK;
    self.columns = calloc((self.column_count + 3) * self.words, sizeof *self.columns);
    if (!self.columns)
        return OUT_OF_MEMORY(why);
    self.kept = column_at(&self, self.column_count);
    self.next_kept = self.kept + self.words;
    self.compatible = self.next_kept + self.words;
    fill_columns(&self);
    for (uint64_t rounds = MOST_WORK / round_work; rounds > 0 && drop_some(&self);)
        rounds--;
    const bool has_memory = keep_only(&all->placements, self.kept);
    free(self.columns);
    return has_memory ? POLYA_OK : OUT_OF_MEMORY(why);
}
