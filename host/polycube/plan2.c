#include "polycube/plan2.h"

#include "polycube/frontier_count.h"
#include "polycube/list.h"
#include "polycube/plan1/plan1.h"
#include "polycube/sample.h"

#include <polya/polycube.h>

static polya_status add_stages(fault *why, plan *work, uint32_t cells, burnside_terms needed,
                               bool is_other_split)
{
    if (cells > plan1_search.most_cells)
        return FAIL(why, POLYA_ELIMIT, "this search stops at %u cells", plan1_search.most_cells);
    return plan1_search.add_stages(why, work, cells, needed, is_other_split);
}

static bool fixed_count(mpz_t count, const sums *total, uint32_t n)
{
    return plan1_search.fixed_count(count, total, n);
}

static bool unchanged_sum(mpz_t sum, const sums *total, uint32_t n, bool of_reflections)
{
    return plan1_search.unchanged_sum(sum, total, n, of_reflections);
}

void plan2_colorings(mpz_t shapes, const sums *total, uint32_t black, uint32_t white)
{
    (void)total;
    mpz_set_ui(shapes, black + white == 1);
}

const checkerboard_search plan2_search = {
    .most_cells = POLYA_MAX_POLYCUBE_CELLS,
    .quick_cells = 19,
    .add_stages = add_stages,
    .fixed_count = fixed_count,
    .unchanged_sum = unchanged_sum,
};

/* Expected values: OEIS A001931, A000162 and A007743. */
const known_answer plan2_known_answers[] = {
    {"count_skeletons", "{\"cells\": 12, \"kind\": \"fixed\"}", "446205905", NULL},
    {"count_symmetric", "{\"cells\": 10, \"kind\": \"one_sided\"}", "346543", NULL},
    {"count_mirrored", "{\"cells\": 11, \"kind\": \"achiral\"}", "36552", NULL},
    FRONTIER_KNOWN_ANSWER,
    {"write_records", NULL, "700", polycube_list_probe},
    {"sample_polycubes", NULL, "15", polycube_sample_probe},
    {0},
};
