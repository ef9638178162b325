#include "group/elements.h"

#include "base/array.h"
#include "base/table.h"
#include "group/chain.h"
#include "job/pool.h"

#include "cycles_layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CYCLES_KEY "cycles %04u"

enum {
    /* The last levels are multiplied out into one table of at most this many points. */
    INNER_POINTS = 1 << 14,
    /* A unit has about this many points, unless that makes too few or too many units. */
    UNIT_POINTS = 1 << 22,
    LEAST_UNIT_POINTS = 1 << 14,
    AMPLE_UNITS = 1 << 16,
};

static const double LONG_RUN_POINTS = 1e10;

typedef struct {
    uint32_t bases[MAX_CYCLE_LEVELS];
    uint32_t count;
    uint32_t first_inner; /* Levels from here on become one. */
    uint32_t inner_size;
    uint32_t outer_size; /* The permutations of all other levels. */
    uint64_t order;
} level_list;

static level_list list_levels(const chain *stabilisers, uint32_t degree)
{
    level_list levels = {.inner_size = 1, .order = 1};
    for (uint32_t base = 0; base < degree; base++) {
        if (chain_orbit_size(stabilisers, base) > 1)
            levels.bases[levels.count++] = base;
        levels.order *= chain_orbit_size(stabilisers, base);
    }
    levels.first_inner = levels.count;
    for (uint32_t i = levels.count; i-- > 0;) {
        const uint32_t size = chain_orbit_size(stabilisers, levels.bases[i]);
        const bool fits = (uint64_t)levels.inner_size * size * degree <= INNER_POINTS;
        if (levels.first_inner == i + 1 && (fits || levels.inner_size == 1)) {
            levels.first_inner = i;
            levels.inner_size *= size;
        } else {
            levels.outer_size += size;
        }
    }
    return levels;
}

/* Lists the products of the inner levels in the order of their element numbers. */
static bool fill_inner_level(uint16_t *products, const chain *stabilisers, const level_list *levels,
                             size_t degree)
{
    if (levels->count == 0) {
        for (size_t point = 0; point < degree; point++)
            products[point] = (uint16_t)point;
        return true;
    }
    const uint32_t last = levels->bases[levels->count - 1];
    chain_write_transversal(stabilisers, products, last);
    size_t points = chain_orbit_size(stabilisers, last) * degree;

    uint16_t *transversal = malloc(INNER_POINTS * sizeof *transversal);
    for (uint32_t i = levels->count - 1; transversal && i-- > levels->first_inner;) {
        const size_t size = chain_orbit_size(stabilisers, levels->bases[i]);
        chain_write_transversal(stabilisers, transversal, levels->bases[i]);
        for (size_t digit = size; digit-- > 0;)
            for (size_t j = 0; j < points; j++)
                products[digit * points + j] = transversal[digit * degree + products[j]];
        points *= size;
    }
    const bool has_memory = transversal != NULL;
    free(transversal);
    return has_memory;
}

static void name_total(char key[SUM_KEY_SIZE], uint32_t index)
{
    snprintf(key, SUM_KEY_SIZE, CYCLES_KEY, index);
}

static bool add_stage(plan *work, const chain *stabilisers, uint32_t degree)
{
    const level_list levels = list_levels(stabilisers, degree);
    const uint64_t unit_elements =
        larger(larger(smaller(UNIT_POINTS / degree, levels.order / AMPLE_UNITS),
                      LEAST_UNIT_POINTS / degree),
               levels.order / MAX_TASKS + 1);
    const size_t permutation_bytes = degree * sizeof(uint16_t);
    const pool_layout layout = {
        "count_cycles",
        sizeof(cycle_worker) + (degree + 1) * sizeof(uint32_t) + 3 * permutation_bytes,
        sizeof(cycle_tables) + (levels.outer_size + levels.inner_size) * permutation_bytes,
        degree + 1, name_total};
    cycle_tables *tables =
        pool_add_stage(work, "elements", (levels.order - 1) / unit_elements + 1, layout);
    if (!tables)
        return false;
    work->is_long = (double)levels.order * degree > LONG_RUN_POINTS;

    tables->order = levels.order;
    tables->unit_elements = unit_elements;
    tables->degree = degree;
    tables->level_count = levels.first_inner + 1;
    uint32_t start = 0;
    for (uint32_t i = 0; i < levels.first_inner; i++) {
        tables->level_starts[i] = start;
        tables->level_sizes[i] = chain_orbit_size(stabilisers, levels.bases[i]);
        chain_write_transversal(stabilisers, LEVEL_IMAGES(tables) + (size_t)start * degree,
                                levels.bases[i]);
        start += tables->level_sizes[i];
    }
    tables->level_starts[levels.first_inner] = start;
    tables->level_sizes[levels.first_inner] = levels.inner_size;
    return fill_inner_level(LEVEL_IMAGES(tables) + (size_t)start * degree, stabilisers, &levels,
                            degree);
}

/* The same group with its points renamed: the even ones in order, then the odd ones backwards.
 * It has the same cycle counts and, as a rule, another chain. */
static polya_status rename_points(fault *why, polya_group **renamed, const polya_group *group)
{
    const uint32_t degree = group->degree;
    const polya_status status = group_new_trivial(why, renamed, degree, group->generator_count);
    uint16_t names[POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < degree; point++)
        names[point] = (uint16_t)(point % 2 ? degree - 1 - point / 2 : point / 2);
    for (size_t i = 0; status == POLYA_OK && i < group->generator_count; i++)
        for (uint32_t point = 0; point < degree; point++)
            group_generator(*renamed, i)[names[point]] = names[group->images[i * degree + point]];
    return status;
}

polya_status elements_make_plan(polya_context *ctx, plan *work, const polya_group *group,
                                bool is_other_split)
{
    polya_group *renamed = NULL;
    chain *stabilisers = NULL;
    polya_status status = is_other_split ? rename_points(&ctx->why, &renamed, group) : POLYA_OK;
    if (status == POLYA_OK)
        status = chain_build(ctx, &stabilisers, renamed ? renamed : group, MAX_CYCLE_LEVELS);
    if (status == POLYA_OK && !add_stage(work, stabilisers, group->degree))
        status = OUT_OF_MEMORY(&ctx->why);
    chain_free(stabilisers);
    polya_group_free(renamed);
    return status;
}

polya_status elements_reduce(fault *why, polya_table **result, const plan *work, const sums *total,
                             uint32_t colors, const char *column)
{
    const cycle_tables *tables = pool_tables(&work->stages[0]);
    mpz_t order, visited, unchanged, elements;
    mpz_inits(order, visited, unchanged, elements, NULL);
    mpz_import(order, 1, 1, sizeof tables->order, 0, 0, &tables->order);
    for (uint32_t cycles = tables->degree; cycles > 0; cycles--) {
        sums_get(elements, total, CYCLES_KEY, cycles);
        mpz_add(visited, visited, elements);
        mpz_add(unchanged, unchanged, elements);
        mpz_mul_ui(unchanged, unchanged, colors);
    }

    polya_status status = POLYA_OK;
    polya_table *table = table_new(&(table_column){column, POLYA_COLUMN_COUNT}, 1);
    if (mpz_cmp(visited, order) != 0)
        status = FAIL(why, POLYA_ECHECK, "the tally does not add up to the order of the group");
    else if (!mpz_divisible_p(unchanged, order))
        status = FAIL(why, POLYA_ECHECK, "the order of the group does not divide Burnside's sum");
    mpz_fdiv_q(unchanged, unchanged, order);
    table_add_integer(table, unchanged);
    table_mark_answer(table);
    mpz_clears(order, visited, unchanged, elements, NULL);
    return table_finish(why, result, table, status);
}
