/* Single tasks of the fixed count against their definition, up to the largest size. */
/* Time: 5 s */
#include "job/launch/pool.h"
#include "job/shuffle.h"
#include "polycube/plan1/checkerboard.h"
#include "polycube/plan1/plain_task.h"
#include "polycube/plan1/symmetric.h"
#include "shape/lattice.h"
#include "support/harness.h"
#include "support/stages.h"

#include <inttypes.h>

/* Returns the number of skeletons in the task. */
static uint64_t compare_task(const stage *of, uint64_t task)
{
    mpz_t plain[MAX_CELLS + 1];
    for (unsigned n = 0; n <= MAX_CELLS; n++)
        mpz_init(plain[n]);
    const uint64_t skeletons =
        plan1_plain_task_run(plain, pool_tables(of), shuffle(task, of->task_count));

    sums gained = {0};
    run_tasks(ctx, &gained, of, task, 1);
    mpz_t fast;
    mpz_init(fast);
    for (unsigned n = 0; n <= MAX_CELLS; n++) {
        sums_get(fast, &gained, "skeletons %02u", n);
        CU_ASSERT_EQUAL(mpz_cmp(fast, plain[n]), 0);
        mpz_clear(plain[n]);
    }
    mpz_clear(fast);
    sums_clear(&gained);
    return skeletons;
}

/* POLYA_TEST_CELLS and POLYA_TEST_TASKS make this the spot check of a record run. */
static void sampled_tasks_match_the_plain_recurrence(void)
{
    const uint32_t cells = (uint32_t)smaller(setting("POLYA_TEST_CELLS", 17), MAX_CELLS);
    const uint64_t tasks = setting("POLYA_TEST_TASKS", 6);
    plan work = {0};
    REQUIRE(plan1_add_fixed_stage(&work, cells, false));
    uint64_t skeletons = 0;
    for (uint64_t i = 0; i < tasks; i++)
        skeletons += compare_task(&work.stages[0], random_below(work.stages[0].task_count));
    printf("%" PRIu64 " tasks of %u cells, with %" PRIu64 " skeletons\n", tasks, cells, skeletons);
    CU_ASSERT(skeletons > 0);
    plan_clear(&work);
}

static uint64_t task_of_unit(uint64_t unit, uint64_t count)
{
    uint64_t task = 0;
    while (shuffle(task, count) != unit)
        task++;
    return task;
}

enum { LINE_CELLS = MAX_SKELETON - 1, LEAST_LEAF_CHILDREN = 20 };

/* Follows one line of descent to 12 cells, and takes all its children. Only the root and the share
 * of a real plan are replaced. */
static void compare_line(plan *work, cell cells[LINE_CELLS])
{
    enum { LEVELS = LINE_CELLS - MAX_ROOT_CELLS };
    stage *of = &work->stages[0];
    skeleton_tables *tables = (skeleton_tables *)pool_tables(of);
    tables->digit_levels = LEVELS;
    SKELETON_ROOTS(tables)
    [0] = (skeleton_root){.size = MAX_ROOT_CELLS, .copies = ORIENTATION_COUNT};
    plan1_plain_task_order(cells, LINE_CELLS, tables);
    uint64_t share = 0;
    for (unsigned i = 0; i < LINE_CELLS; i++) {
        int at[3];
        for (int axis = 0; axis < 3; axis++) {
            at[axis] = cells[i].at[axis] - cells[0].at[axis];
            if (i < MAX_ROOT_CELLS)
                SKELETON_ROOTS(tables)[0].cells[i][axis] = (int8_t)at[axis];
        }
        if (i >= MAX_ROOT_CELLS)
            share |= (uint64_t)((unsigned)(at[0] + 7 * at[1] + 19 * at[2]) / 2 % 16)
                     << 4 * (i - MAX_ROOT_CELLS);
    }
    of->task_count = UINT64_C(1) << 4 * LEVELS;
    CU_ASSERT(compare_task(of, task_of_unit(share, of->task_count)) > LEAST_LEAF_CHILDREN);
}

/* The straight line has the farthest coordinates and the largest binomials. */
static void the_longest_skeletons_of_27_cells_fit(void)
{
    cell cells[LINE_CELLS];
    for (int i = 0; i < LINE_CELLS; i++)
        cells[i] = (cell){{2 * i, 0, 0}};
    plan work = {0};
    REQUIRE(plan1_add_fixed_stage(&work, MAX_CELLS, false));
    compare_line(&work, cells);
    plan_clear(&work);
}

static bool is_better_site(const cell *cells, unsigned size, cell site, uint64_t *best)
{
    uint64_t merit = random_below(3);
    for (unsigned i = 0; i < size; i++) {
        if (cell_distance(cells[i], site) == 0)
            return false;
        merit += cell_distance(cells[i], site) == 2 ? 2 : 0;
    }
    const bool is_better = merit > *best;
    *best = larger(merit, *best);
    return is_better;
}

/* Dense skeletons have the widest fronts and the longest polynomials. */
static void dense_skeletons_of_27_cells_fit(void)
{
    plan work = {0};
    REQUIRE(plan1_add_fixed_stage(&work, MAX_CELLS, false));
    cell cells[LINE_CELLS] = {{{0}}};
    for (unsigned size = 1; size < LINE_CELLS; size++) {
        uint64_t best = 0;
        for (unsigned i = 0; i < 36 * size; i++) {
            const cell site =
                cell_across(cell_across(cells[i / 36], (int)(i % 6)), (int)(i / 6 % 6));
            if (is_better_site(cells, size, site, &best))
                cells[size] = site;
        }
    }
    compare_line(&work, cells);
    plan_clear(&work);
}

static void the_symmetric_tables_hold_27_cells(void)
{
    for (int is_other_split = 0; is_other_split < 2; is_other_split++) {
        plan work = {0};
        REQUIRE(plan1_symmetric_add_stage(&work, MAX_CELLS, (symmetry_choice){true, true},
                                          is_other_split));
        CU_ASSERT(work.stages[0].task_count > 0 && work.stages[0].task_count < INT32_MAX);
        plan_clear(&work);
    }
}

SUITE(TEST(sampled_tasks_match_the_plain_recurrence), TEST(the_longest_skeletons_of_27_cells_fit),
      TEST(dense_skeletons_of_27_cells_fit), TEST(the_symmetric_tables_hold_27_cells));
