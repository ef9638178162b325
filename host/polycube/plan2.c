#include "polycube/plan2.h"

#include "polycube/fixed/fixed_stage.h"
#include "polycube/frontier_count.h"
#include "polycube/list.h"
#include "polycube/plan1/plan1.h"
#include "polycube/sample.h"

#include <polya/polycube.h>

static coloring_table cubic_colorings(void)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    return fixed_colorings(&cubic);
}

static polya_status add_stages(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    if (needed.identity && !fixed_add_stage(work, &cubic, fixed_split_for(cells, is_other_split)))
        return OUT_OF_MEMORY(why);
    needed.identity = false;
    return plan1_search.add_stages(why, work, cells, needed, is_other_split);
}

static polya_status check_sums(fault *why, const sums *total, uint32_t cells, burnside_terms needed)
{
    return needed.identity
               ? colorings_check(why, cubic_colorings(), total, fixed_split_for(cells, false).largest)
               : POLYA_OK;
}

static bool fixed_count(mpz_t count, const sums *total, uint32_t n)
{
    colorings_count_shapes(count, cubic_colorings(), total, n);
    return mpz_sgn(count) > 0;
}

static bool unchanged_sum(mpz_t sum, const sums *total, uint32_t n, bool of_reflections)
{
    return plan1_search.unchanged_sum(sum, total, n, of_reflections);
}

void plan2_colorings(mpz_t shapes, const sums *total, uint32_t black, uint32_t white)
{
    colorings_get(shapes, cubic_colorings(), total, black, white);
}

const checkerboard_search plan2_search = {
    .most_cells = POLYA_MAX_POLYCUBE_CELLS,
    .quick_cells = 21,
    .add_stages = add_stages,
    .check_sums = check_sums,
    .fixed_count = fixed_count,
    .unchanged_sum = unchanged_sum,
};

/* Expected values: OEIS A001931, A000162 and A007743. */
const known_answer plan2_known_answers[] = {
    {"count_fixed", "{\"cells\": 13, \"kind\": \"fixed\"}", "3322769321", NULL},
    {"count_symmetric", "{\"cells\": 10, \"kind\": \"one_sided\"}", "346543", NULL},
    {"count_mirrored", "{\"cells\": 11, \"kind\": \"achiral\"}", "36552", NULL},
    FRONTIER_KNOWN_ANSWER,
    {"write_records", NULL, "700", polycube_list_probe},
    {"sample_polycubes", NULL, "15", polycube_sample_probe},
    {0},
};
