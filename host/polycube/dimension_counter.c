/* Fixed animals in many dimensions, from one search of the skeletons that span up to so many axes.
 * In five, the search of one lattice is several times faster. */
#include "base/array.h"
#include "base/table.h"
#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/counters.h"
#include "polycube/kinds.h"
#include "polycube/spanning/spanning_stage.h"
#include "polycube/spanning/spanning_sums.h"

enum { MOST_SPANNED = 2 * MOST_SPANNING_BLACKS }; /* By a whole shape. */

typedef struct {
    coloring_table table;
    const sums *total;
} checked_colorings;

static bool has_own_lattice(const polycube_question *asked)
{
    return asked->table != BY_DIMENSION && asked->dimension <= MOST_FIXED_DIMENSION;
}

static polya_status make_plan(fault *why, plan *work, const polycube_question *asked)
{
    if (has_own_lattice(asked)) {
        const bipartite_lattice in = bipartite_hypercubic(asked->dimension);
        return fixed_add_stage(work, &in, fixed_split_for(&in, asked->cells, asked->is_other_split))
                   ? POLYA_OK
                   : OUT_OF_MEMORY(why);
    }
    const uint32_t most_axes = asked->table == BY_DIMENSION ? MOST_SPANNED : asked->dimension;
    return spanning_add_stage(work, asked->cells, most_axes, asked->is_other_split)
               ? POLYA_OK
               : OUT_OF_MEMORY(why);
}

static bool find_fixed(kind_counts *counts, const void *source, uint32_t n)
{
    const checked_colorings *found = source;
    colorings_count_shapes(counts->of[POLYA_POLYCUBE_FIXED], found->table, found->total, n);
    return mpz_sgn(counts->of[POLYA_POLYCUBE_FIXED]) > 0;
}

static polya_status tabulate_one_dimension(fault *why, polya_table **result,
                                           const finished_count *done)
{
    const polycube_question *asked = done->asked;
    const uint32_t counted_cells = done->counted->cells;
    sums own = {0};
    checked_colorings found = {spanning_colorings(), &own};
    polya_status status = POLYA_OK;
    if (has_own_lattice(done->counted)) {
        const bipartite_lattice in = bipartite_hypercubic(asked->dimension);
        found = (checked_colorings){fixed_colorings(&in), done->total};
        status = colorings_check(why, found.table, found.total, fixed_largest(&in, counted_cells));
    } else {
        status = spanning_sums_in(why, &own, done->total, counted_cells, asked->dimension);
    }
    if (status == POLYA_OK)
        status = asked->table == BY_COLOR
                     ? colorings_tabulate(why, result, found.table, found.total, asked->cells)
                     : kinds_tabulate(why, result, asked, find_fixed, &found);
    sums_clear(&own);
    return status;
}

/* Each shape of d dimensions spans some of their axes, so their count is the sum over i of
 * C(d, i) proper(i). No shape of n cells spans n axes, which checks the last. */
static polya_status find_proper(fault *why, mpz_t *proper, const finished_count *done, uint32_t d)
{
    const uint32_t cells = done->asked->cells;
    sums own = {0};
    const polya_status status = spanning_sums_in(why, &own, done->total, done->counted->cells, d);
    if (status == POLYA_OK)
        colorings_count_shapes(proper[d], spanning_colorings(), &own, cells);
    sums_clear(&own);
    mpz_t choices;
    mpz_init(choices);
    for (uint32_t i = 0; i < d; i++) {
        mpz_bin_uiui(choices, d, i);
        mpz_submul(proper[d], choices, proper[i]);
    }
    mpz_clear(choices);
    const int sign = d < cells && (d > 0 || cells == 1);
    if (status == POLYA_OK && mpz_sgn(proper[d]) != sign)
        return FAIL(why, POLYA_ECHECK, "the sums for %u dimensions fail their exactness check", d);
    return status;
}

static polya_status tabulate_proper(fault *why, polya_table **result, const finished_count *done)
{
    static const table_column columns[] = {{"dimension", POLYA_COLUMN_NUMBER},
                                           {"proper", POLYA_COLUMN_COUNT}};
    const uint32_t cells = done->asked->cells;
    polya_table *table = table_new(columns, LENGTH(columns));
    mpz_t proper[MOST_SPANNED + 2];
    for (size_t d = 0; d < LENGTH(proper); d++)
        mpz_init(proper[d]);
    polya_status status = POLYA_OK;
    for (uint32_t d = 0; status == POLYA_OK && d <= cells; d++)
        status = find_proper(why, proper, done, d);
    for (uint32_t d = 0; d < cells; d++) {
        table_add(table, "%u", d);
        table_add_integer(table, proper[d]);
    }
    for (size_t d = 0; d < LENGTH(proper); d++)
        mpz_clear(proper[d]);
    return table_finish(why, result, table, status);
}

static polya_status reduce(fault *why, polya_table **result, const finished_count *done)
{
    return (done->asked->table == BY_DIMENSION ? tabulate_proper
                                               : tabulate_one_dimension)(why, result, done);
}

const polycube_counter dimension_counter = {make_plan, reduce};
