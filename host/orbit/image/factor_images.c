#include "orbit/image/factor_images.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static void exchange(uint16_t *a, uint16_t *b)
{
    const uint16_t kept = *a;
    *a = *b;
    *b = kept;
}

/* An even permutation sorts the colours if two are equal, and else all but the last two. */
static bool is_sorted(const factor *self, const uint16_t *colors, mpz_ptr symmetries)
{
    const uint32_t last = self->degree - 1;
    bool has_equal = false;
    for (uint32_t point = 1, run = 1; point <= last; point++) {
        if (colors[point] > colors[point - 1])
            return self->kind == FACTOR_ALTERNATING && point == last && !has_equal &&
                   colors[last] < colors[last - 2];
        run = colors[point] == colors[point - 1] ? run + 1 : 1;
        if (symmetries && run > 1 && (has_equal || self->kind == FACTOR_SYMMETRIC))
            mpz_mul_ui(symmetries, symmetries, run);
        has_equal |= run > 1;
    }
    return true;
}

static void sort(const factor *self, uint16_t *colors)
{
    const uint32_t degree = self->degree;
    uint16_t sorted[POLYA_MAX_DEGREE];
    qsort(memcpy(sorted, colors, degree * sizeof *colors), degree, sizeof *sorted, compare_uint16);
    bool is_odd = self->kind == FACTOR_ALTERNATING;
    for (uint32_t i = 1; i < degree; i++)
        is_odd &= sorted[i] != sorted[i - 1];
    const uint32_t compared = is_odd ? degree : 0;
    is_odd = false;
    for (uint32_t i = 0; i < compared; i++)
        for (uint32_t j = 0; j < i; j++)
            is_odd ^= colors[j] < colors[i];
    if (is_odd)
        exchange(&sorted[0], &sorted[1]);
    for (uint32_t i = 0; i < degree; i++)
        colors[i] = sorted[degree - 1 - i];
}

/* A product acts on its runs of `points` by these factors. */
static const factor *part_of_run(const factor *self, size_t run)
{
    return &self->parts[self->kind == FACTOR_DIRECT ? run : 0];
}

static size_t run_count(const factor *self)
{
    return self->kind == FACTOR_DIRECT ? self->part_count : self->parts[1].degree;
}

static int compare_blocks(const void *left, const void *right, void *wreath)
{
    const factor *self = wreath;
    const size_t size = self->parts[0].degree;
    const uint16_t *a = self->scratch + *(const uint16_t *)left * size;
    const uint16_t *b = self->scratch + *(const uint16_t *)right * size;
    size_t i = 0;
    while (i + 1 < size && a[i] == b[i])
        i++;
    return a[i] - b[i];
}

/* The blocks in increasing order, and then their colours, follow their points in `scratch`. */
static uint16_t *sorted_blocks(const factor *self)
{
    return self->scratch + self->degree;
}

/* Colours each block by the first place that its like has among the sorted ones. */
static uint16_t *rank_blocks(const factor *self)
{
    const uint16_t count = (uint16_t)run_count(self);
    uint16_t *sorted = sorted_blocks(self);
    uint16_t *ranks = sorted + count;
    for (uint16_t i = 0; i < count; i++)
        sorted[i] = (uint16_t)(count - 1 - i);
    qsort_r(sorted, count, sizeof *sorted, compare_blocks, (void *)self);
    for (uint16_t i = 0; i < count; i++) {
        const bool is_new = i == 0 || compare_blocks(&sorted[i - 1], &sorted[i], (void *)self);
        ranks[sorted[i]] = is_new ? i : ranks[sorted[i - 1]];
    }
    return ranks;
}

/* Deals the sorted blocks out to interleaved ones, a point at a time. Blocks that have had the same
 * colours so far share the sorted ones that start so, and whichever has a point next takes the
 * greatest colour that is left among those. */
static void deal_blocks(const factor *self, uint16_t *colors)
{
    const size_t size = self->parts[0].degree;
    const size_t count = run_count(self);
    const uint16_t *sorted = sorted_blocks(self);
    uint16_t numbers[POLYA_MAX_DEGREE];
    permutation_invert(numbers, self->points, self->degree);

    /* A share is named by its greatest sorted block, and is held for each point of a block. */
    uint16_t share_of[POLYA_MAX_DEGREE];
    struct {
        uint16_t taken, last_share;
    } shares[POLYA_MAX_DEGREE];
    memset(shares, 0, self->degree * sizeof *shares);
    for (uint32_t point = 0; point < self->degree; point++) {
        const size_t block = numbers[point] / size;
        const size_t index = numbers[point] % size;
        const size_t name = index > 0 ? share_of[block] : count - 1;
        const size_t at = name * size + index;
        const size_t next = name - shares[at].taken++;
        colors[point] = self->scratch[sorted[next] * size + index];
        if (next == name || colors[point] != self->scratch[sorted[next + 1] * size + index])
            shares[at].last_share = (uint16_t)next;
        share_of[block] = shares[at].last_share;
    }
}

static bool is_product_greatest(const factor *self, const uint16_t *colors, mpz_ptr symmetries)
{
    permutation_compose(self->scratch, colors, self->points, self->degree);
    for (size_t run = 0, start = 0; run < run_count(self);
         start += part_of_run(self, run++)->degree)
        if (!factor_is_greatest(part_of_run(self, run), self->scratch + start, symmetries))
            return false;
    if (self->kind == FACTOR_DIRECT)
        return true;
    uint16_t *ranks = rank_blocks(self);
    if (self->is_interleaved) {
        uint16_t greatest[POLYA_MAX_DEGREE];
        deal_blocks(self, greatest);
        if (memcmp(greatest, colors, self->degree * sizeof *colors) != 0)
            return false;
        factor_raise(&self->parts[1], ranks);
    }
    return factor_is_greatest(&self->parts[1], ranks, symmetries);
}

static void raise_product(const factor *self, uint16_t *colors)
{
    permutation_compose(self->scratch, colors, self->points, self->degree);
    for (size_t run = 0, start = 0; run < run_count(self);
         start += part_of_run(self, run++)->degree)
        factor_raise(part_of_run(self, run), self->scratch + start);
    if (self->kind == FACTOR_DIRECT) {
        permutation_divide(colors, self->scratch, self->points, self->degree);
        return;
    }
    uint16_t *ranks = rank_blocks(self);
    if (self->is_interleaved) {
        deal_blocks(self, colors);
        return;
    }
    factor_raise(&self->parts[1], ranks);
    const size_t size = self->parts[0].degree;
    for (size_t block = 0; block < run_count(self); block++)
        permutation_divide(colors, self->scratch + sorted_blocks(self)[ranks[block]] * size,
                           self->points + block * size, (uint32_t)size);
}

bool factor_is_greatest(const factor *self, const uint16_t *colors, mpz_ptr symmetries)
{
    if (self->search)
        return chain_search_is_greatest(self->search, colors, symmetries);
    if (self->parts)
        return is_product_greatest(self, colors, symmetries);
    return self->kind == FACTOR_TRIVIAL || is_sorted(self, colors, symmetries);
}

void factor_raise(const factor *self, uint16_t *colors)
{
    if (self->search)
        chain_search_raise(self->search, colors);
    else if (self->parts)
        raise_product(self, colors);
    else if (self->kind != FACTOR_TRIVIAL)
        sort(self, colors);
}

/* A level's base has the greatest colour of its orbit. */
static void find_chain_ceilings(const chain_tables *tables, uint16_t *ceilings)
{
    for (uint32_t depth = 0; depth < tables->level_count; depth++) {
        const coloring_level level = tables->levels[depth];
        for (uint32_t choice = 1; choice < level.size; choice++)
            ceilings[chain_tables_element(tables, level.start + choice)[level.base]] =
                (uint16_t)level.base;
    }
}

static void find_product_ceilings(const factor *self, uint16_t *ceilings)
{
    uint16_t *own = self->scratch;
    const uint16_t *points = self->points;
    for (size_t run = 0; run < run_count(self); points += part_of_run(self, run++)->degree) {
        factor_find_ceilings(part_of_run(self, run), own);
        for (uint32_t i = 0; i < part_of_run(self, run)->degree; i++)
            ceilings[points[i]] = points[own[i]];
    }
    if (self->kind == FACTOR_DIRECT)
        return;
    const size_t size = self->parts[0].degree;
    factor_find_ceilings(&self->parts[1], own);
    for (size_t block = 0; block < run_count(self); block++)
        ceilings[self->points[block * size]] = self->points[own[block] * size];
}

void factor_find_ceilings(const factor *self, uint16_t *ceilings)
{
    permutation_set_identity(ceilings, self->degree);
    if (self->search)
        find_chain_ceilings(chain_search_tables(self->search), ceilings);
    else if (self->parts)
        find_product_ceilings(self, ceilings);
    else if (self->kind != FACTOR_TRIVIAL)
        for (uint32_t point = 1; point < self->degree; point++)
            ceilings[point] = (uint16_t)(point - 1);
    if (self->kind == FACTOR_ALTERNATING)
        ceilings[self->degree - 1]--;
}
