#include "estimate/quantities.h"

#include "base/array.h"
#include "base/table.h"
#include "grid/all_grids.h"
#include "search/clue_list.h"

#include <inttypes.h>
#include <stdlib.h>

static polya_status count_automorphisms(fault *why, size_t *count, const uint8_t *pattern,
                                        box_shape box)
{
    clue_list clues = {0};
    line_orders all;
    line_orders_fill(&all, box);
    clue_symmetries found = {0};
    polya_status status = clue_list_read(why, &clues, pattern, box);
    if (status == POLYA_OK && !clue_symmetries_find(&found, &all, &clues, false))
        status = OUT_OF_MEMORY(why);
    free(found.items);
    *count = found.count;
    return status;
}

/* Adds the patterns of each number of clues to their place, and all to that of 0. */
static polya_status count_patterns(polya_context *ctx, double *patterns, box_shape box)
{
    polya_job *job = NULL;
    polya_table *table = NULL;
    polya_status status =
        polya_pattern_job_new(ctx, &job, box.columns, box.rows, box.rows, box.columns);
    if (status == POLYA_OK)
        status = polya_pattern_job_set_table(ctx, job, POLYA_PATTERNS_BY_CLUES);
    if (status == POLYA_OK)
        status = polya_job_run(ctx, &table, job);
    for (size_t clues = 0; status == POLYA_OK && clues < polya_table_rows(table); clues++) {
        const double count = strtod(polya_table_text(table, clues, 1), NULL);
        patterns[0] += count;
        if (clues > 0 && clues <= MOST_MINIMAL_CLUES)
            patterns[clues] = count;
    }
    polya_table_free(table);
    polya_job_free(job);
    return status;
}

/* A puzzle with one solution lacks at most one digit, so all its renamings differ. */
polya_status exact_factors_find(polya_context *ctx, exact_factors *factors,
                                const polya_sudoku_estimate *request)
{
    const grid_shape shape = shape_of_box(request->box);
    mpz_t count;
    mpz_init(count);
    mpz_fac_ui(count, grid_side(request->box));
    const double renamings = mpz_get_d(count);
    grid_group_order(count, shape);
    const double symmetries = mpz_get_d(count);
    polya_status status = all_grids_count(&ctx->why, count, tall_box(request->box), false);
    *factors = (exact_factors){.grids = mpz_get_d(count), .puzzles_a_mean = mpz_get_d(count)};
    mpz_clear(count);
    if (status == POLYA_OK && request->has_pattern) {
        size_t automorphisms = 0;
        status = count_automorphisms(&ctx->why, &automorphisms, request->pattern, request->box);
        const double images = symmetries / (double)automorphisms;
        factors->puzzles_a_mean = images;
        factors->puzzles_a_pattern[request->clues] = images * renamings;
    } else if (status == POLYA_OK) {
        status = count_patterns(ctx, factors->puzzles_a_pattern, request->box);
        for (size_t clues = 0; clues <= MOST_MINIMAL_CLUES; clues++)
            factors->puzzles_a_pattern[clues] *= symmetries * renamings;
    }
    return status;
}

static void add_rows(polya_table *table, const minimal_samples *samples,
                     const exact_factors *factors, uint32_t clues)
{
    static const char *const names[] = {"minimal_puzzles", "per_grid", "per_pattern"};
    const double divisors[] = {1, factors->grids, factors->puzzles_a_pattern[clues]};
    const estimate mean = minimal_samples_mean(samples, clues);
    for (size_t i = 0; i < LENGTH(names); i++) {
        table_add(table, "%s", names[i]);
        if (clues > 0)
            table_add(table, "%u", clues);
        else
            table_add(table, "all");
        table_add_real(table, mean.value * factors->puzzles_a_mean / divisors[i], 7);
        table_add_real(table, mean.error * factors->puzzles_a_mean / divisors[i], 3);
        table_add(table, "%" PRIu64, samples->count);
    }
}

polya_table *quantities_tabulate(const minimal_samples *samples, const exact_factors *factors,
                                 const polya_sudoku_estimate *request)
{
    static const table_column columns[] = {{"quantity", POLYA_COLUMN_TEXT},
                                           {"clues", POLYA_COLUMN_TEXT},
                                           {"value", POLYA_COLUMN_NUMBER},
                                           {"standard_error", POLYA_COLUMN_NUMBER},
                                           {"samples", POLYA_COLUMN_COUNT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    add_rows(table, samples, factors, request->clues);
    for (uint32_t clues = 1; request->clues == 0 && clues <= MOST_MINIMAL_CLUES; clues++)
        if (minimal_samples_mean(samples, clues).value > 0)
            add_rows(table, samples, factors, clues);
    return table;
}
