/* Tasks of the fixed count against their definition, with the widths of 31 cells and at the sizes
 * of the records. A real task of such a size has too many skeletons to evaluate plainly, so these
 * start from nodes deep in one. */
/* Time: 8 s */
#include "job/launch/pool.h"
#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/lattice/cell_lattice.h"
#include "polycube/plain_skeletons.h"
#include "support/harness.h"
#include "support/stages.h"

#include "polycube/checkerboard/fixed_layout.h"

#include <string.h>

enum { LARGEST = MOST_BLACKS };

typedef struct {
    bipartite_lattice in;
    uint32_t largest;
} fixed_count;

static fixed_count count_of(polya_lattice family, uint32_t dimension, uint32_t cells)
{
    const cell_lattice points = lattice_of(family, dimension);
    const bipartite_lattice in = lattice_bipartite(&points);
    return (fixed_count){in, fixed_largest(&in, cells)};
}

static fixed_count largest_count(void)
{
    return count_of(POLYA_LATTICE_CUBIC, 3, POLYA_MAX_POLYCUBE_CELLS);
}

static void expect_row(const sums *fast, const plain_sums *plain, uint32_t blacks, uint32_t whites)
{
    mpz_t row, term;
    mpz_inits(row, term, NULL);
    sums_get(row, fast, "fixed %02u %02u", blacks, whites);
    for (uint32_t power = 0; power < LENGTH(plain->in_y[0]); power++) {
        mpz_bin_uiui(term, power, whites);
        mpz_mul_si(term, term, plain->in_y[blacks][power]);
        mpz_sub(row, row, term);
    }
    CU_ASSERT_EQUAL(mpz_sgn(row), 0);
    mpz_clears(row, term, NULL);
}

/* Compares the skeletons of up to `most` cells. Those with more shared whites than the last
 * argument go to the contraction. */
static void compare_task(const fixed_count *count, search_root root, uint32_t most,
                         uint32_t most_swept_whites)
{
    const uint32_t largest = count->largest;
    root.copies = 48;
    root_arrange(&root, &count->in);
    plain_sums plain;
    plain_task(&plain, &count->in, &root, root.copies * (uint32_t)fixed_colorings(&count->in).scale,
               most, largest);
    CU_ASSERT(plain.skeletons > 0);

    plan work = {0};
    const fixed_split split = {largest, root.size, root.size, 0};
    REQUIRE(fixed_add_stage_of_roots(&work, &count->in, split, &root, 1));
    sweep_level *levels = ((fixed_tables *)pool_tables(&work.stages[0]))->sweep.levels;
    for (uint32_t size = 1; size <= largest; size++)
        levels[size].most_shared = (uint32_t)smaller(levels[size].most_shared, most_swept_whites);
    sums fast = {0};
    run_tasks(ctx, &fast, &work.stages[0], 0, 1);
    for (uint32_t blacks = 1; blacks <= most; blacks++)
        for (uint32_t whites = blacks - 1; blacks + whites <= 2 * largest + 1; whites++)
            expect_row(&fast, &plain, blacks, whites);
    sums_clear(&fast);
    plan_clear(&work);
}

static void append_cell(search_root *to, lattice_vector added)
{
    for (int axis = 0; axis < MAX_AXES; axis++)
        to->cells[to->size][axis] = (int8_t)added.at[axis];
    to->size++;
}

/* -1 if the site is taken. */
static int cells_touched(const bipartite_lattice *in, const search_root *shape, lattice_vector site)
{
    int touched = 0;
    for (uint32_t i = 0; i < shape->size; i++) {
        const lattice_vector apart = vector_plus(site, -1, root_cell(shape, i));
        if (vector_length_along_axes(apart) == 0)
            return -1;
        touched += bipartite_reaches(in, apart);
    }
    return touched;
}

/* Each new cell is the one that touches most, of so many random sites. */
static search_root random_skeleton(const bipartite_lattice *in, uint32_t size, uint32_t tries)
{
    search_root shape = {.size = 1};
    while (shape.size < size) {
        lattice_vector best = {{0}};
        for (uint32_t i = 0; i < tries || cells_touched(in, &shape, best) < 0; i++) {
            const lattice_vector site =
                vector_plus(root_cell(&shape, (uint32_t)random_below(shape.size)), 1,
                            in->steps[random_below(in->step_count)]);
            if (cells_touched(in, &shape, site) > cells_touched(in, &shape, best))
                best = site;
        }
        append_cell(&shape, best);
    }
    root_arrange(&shape, in);
    return shape;
}

static search_root random_node(const bipartite_lattice *in, uint32_t size, int leaves,
                               uint32_t tries)
{
    search_root shape = random_skeleton(in, size, tries);
    while (__builtin_popcount(shape.leaves) != leaves)
        shape = random_skeleton(in, size, tries);
    return shape;
}

/* Sizes are counted down from the largest. The cheapest come first. */
static const struct {
    uint32_t size_below;
    int leaves;
    uint32_t tries, most_below;
} NODES[] = {{1, 0, 2, 0}, {2, 2, 1, 0}, {4, 0, 2, 2}, {2, 1, 1, 0}, {3, 3, 1, 0}};

/* POLYA_TEST_TASKS makes this a longer spot check, with so many of each sort of node. */
static void compare_sampled_tasks(fixed_count count, uint64_t usual_tasks)
{
    const uint64_t rounds = setting("POLYA_TEST_TASKS", 0);
    const uint64_t tasks = rounds > 0 ? rounds * LENGTH(NODES) : usual_tasks;
    for (uint64_t task = 0; task < tasks; task++) {
        const size_t i = task % LENGTH(NODES);
        const search_root node = random_node(&count.in, count.largest - NODES[i].size_below,
                                             NODES[i].leaves, NODES[i].tries);
        compare_task(&count, node, count.largest - NODES[i].most_below, UINT32_MAX);
    }
}

static void sampled_tasks_of_31_cells_match_the_plain_recurrence(void)
{
    compare_sampled_tasks(largest_count(), by_size(2, 4, LENGTH(NODES)));
}

static void sampled_tasks_of_the_records_match_the_plain_recurrence(void)
{
    const uint64_t tasks = by_size(1, 4, LENGTH(NODES));
    compare_sampled_tasks(count_of(POLYA_LATTICE_CUBIC, 3, 27), tasks);
    compare_sampled_tasks(count_of(POLYA_LATTICE_CUBIC, 4, 23), tasks);
    compare_sampled_tasks(count_of(POLYA_LATTICE_BCC, 3, 23), tasks);
    compare_sampled_tasks(count_of(POLYA_LATTICE_DIAMOND, 3, 29), tasks);
}

/* The first black cells of a solid box. */
static search_root skeleton_in_box(int width, int height)
{
    search_root shape = {0};
    for (int i = 0; shape.size < LARGEST - 1; i++) {
        const lattice_vector at = {{i / height / width, i / height % width, i % height}};
        if (vector_length_along_axes(at) % 2 == 0)
            append_cell(&shape, at);
    }
    return shape;
}

/* The boxes need fronts of six, of seven, and of more than any sweep has. Contraction, which must
 * take any skeleton, also gets a random one. */
static void the_densest_skeletons_of_31_cells_fit(void)
{
    static const int boxes[][2] = {{3, 5}, {4, 4}, {3, 3}};
    const fixed_count count = largest_count();
    for (size_t i = 0; i < LENGTH(boxes) && i < by_size(1, SIZE_MAX, SIZE_MAX); i++)
        compare_task(&count, skeleton_in_box(boxes[i][0], boxes[i][1]), LARGEST, UINT32_MAX);
    if (by_size(false, false, true))
        compare_task(&count, random_node(&count.in, LARGEST - 1, 0, 200), LARGEST, UINT32_MAX);
    compare_task(&count, random_node(&count.in, LARGEST - 1, 0, 200), LARGEST, 0);
}

/* The straight line has the farthest coordinates and the largest terms. The diagonal one has the
 * most shared whites of any tree. */
static void the_longest_skeletons_of_31_cells_fit(void)
{
    const lattice_vector steps[] = {{{2, 0, 0}}, {{0, -2, 0}}, {{1, 0, -1}}};
    const fixed_count count = largest_count();
    for (size_t i = 0; i < LENGTH(steps); i++) {
        search_root line = {0};
        while (line.size < LARGEST - 2)
            append_cell(&line, vector_plus((lattice_vector){{0}}, (int)line.size, steps[i]));
        compare_task(&count, line, LARGEST, UINT32_MAX);
    }
}

static void digits_split_a_task_exactly(void)
{
    const bipartite_lattice cubic = bipartite_hypercubic(3);
    search_root root = random_node(&cubic, LARGEST - 4, 1, 2);
    root.copies = 48;
    json_t *totals[2];
    for (uint32_t is_split = 0; is_split < 2; is_split++) {
        plan work = {0};
        const fixed_split split = {LARGEST, root.size, root.size, 2 * is_split};
        REQUIRE(fixed_add_stage_of_roots(&work, &cubic, split, &root, 1));
        sums total = {0};
        run_tasks(ctx, &total, &work.stages[0], 0, work.stages[0].task_count);
        totals[is_split] = sums_to_json(&total);
        sums_clear(&total);
        plan_clear(&work);
    }
    CU_ASSERT(json_object_size(totals[0]) > 0 && json_equal(totals[0], totals[1]));
    json_decref(totals[0]);
    json_decref(totals[1]);
}

SUITE(TEST(sampled_tasks_of_31_cells_match_the_plain_recurrence),
      TEST(sampled_tasks_of_the_records_match_the_plain_recurrence),
      TEST(the_densest_skeletons_of_31_cells_fit), TEST(the_longest_skeletons_of_31_cells_fit),
      TEST(digits_split_a_task_exactly));
