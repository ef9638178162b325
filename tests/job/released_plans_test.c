/* The plans whose sizes the first release chose in floating point. Every expected number is that
 * release's. If one changes, users' checkpoints and parts no longer resume or merge.
 * Time: 4 s */
#include "support/harness.h"

#include "cover/tree_size.h"
#include "job/job.h"

#include "common/random.h"

#include <inttypes.h>

static void expect_size(const char *name, size_t row, uint64_t got, uint64_t wanted)
{
    if (got != wanted)
        fprintf(stderr, "%s %zu: %" PRIu64 ", not %" PRIu64 "\n", name, row, got, wanted);
    CU_ASSERT_EQUAL(got, wanted);
}

static void add_items(cover_problem *problem, cover_item_kind kind, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        cover_add_item(problem, kind, kind == ITEM_PRIMARY, kind == ITEM_BOUNDED ? 3 : 1);
}

static void add_option(cover_problem *problem, const uint32_t *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        cover_add_entry(problem, items[i], 0);
    cover_end_option(problem, 1);
}

static void make_queens(cover_problem *problem, uint32_t n)
{
    add_items(problem, ITEM_PRIMARY, 2 * n);
    add_items(problem, ITEM_SECONDARY, 4 * n);
    for (uint32_t x = 0; x < n; x++)
        for (uint32_t y = 0; y < n; y++)
            add_option(problem, (uint32_t[]){x, n + y, 2 * n + x + y, 5 * n + x - y}, 4);
}

static void make_langford_pairs(cover_problem *problem, uint32_t n)
{
    add_items(problem, ITEM_PRIMARY, 3 * n);
    for (uint32_t k = 0; k < n; k++)
        for (uint32_t first = 0; first + k + 2 < 2 * n; first++)
            add_option(problem, (uint32_t[]){k, n + first, n + first + k + 2}, 3);
}

static void make_matchings(cover_problem *problem, uint32_t n)
{
    add_items(problem, ITEM_PRIMARY, n);
    for (uint32_t a = 0; a < n; a++)
        for (uint32_t b = 0; b < a; b++)
            add_option(problem, (uint32_t[]){a, b}, 2);
}

/* A tree of 3^n leaves. From 647 items it overflows a double, and at 5000 a path is cut short. */
static void make_free_choices(cover_problem *problem, uint32_t n)
{
    add_items(problem, ITEM_PRIMARY, n);
    for (uint32_t i = 0; i < 3 * n; i++)
        add_option(problem, (uint32_t[]){i / 3}, 1);
}

/* With bounded items and colours. The seed is part of the problem, so it is never the test's. */
static void make_mixed(cover_problem *problem, uint32_t seed)
{
    uint64_t state = seed;
    const uint32_t n = 12 + (uint32_t)(random_next(&state) % 24);
    const uint64_t options = n * (2 + random_next(&state) % (seed % 16 ? 30 : 300));
    add_items(problem, ITEM_PRIMARY, n);
    add_items(problem, ITEM_BOUNDED, 4);
    add_items(problem, ITEM_SECONDARY, 4);
    for (uint64_t i = 0; i < options; i++) {
        uint64_t bits = random_next(&state);
        for (uint32_t item = random_take(&bits, n); item < n; item += 1 + random_take(&bits, n))
            cover_add_entry(problem, item, 0);
        const uint32_t other = random_take(&bits, 16);
        if (other < 8)
            cover_add_entry(problem, n + other, other < 4 ? 0 : random_take(&bits, 3));
        cover_end_option(problem, 1);
    }
}

static uint64_t units_of(void (*make)(cover_problem *, uint32_t), uint32_t n)
{
    cover_problem problem = {0};
    make(&problem, n);
    REQUIRE(!problem.is_out_of_memory);
    const uint64_t units = cover_choose_units(&problem);
    cover_clear(&problem);
    return units;
}

static void cover_problems_keep_their_units(void)
{
    static const struct {
        void (*make)(cover_problem *, uint32_t);
        uint32_t n;
        uint64_t units;
    } cases[] = {
        {make_queens, 1, 7},
        {make_queens, 8, 7},
        {make_queens, 11, 15},
        {make_queens, 12, 79},
        {make_queens, 13, 474},
        {make_queens, 14, 2026},
        {make_queens, 15, 7891},
        {make_queens, 16, 65536},
        {make_queens, 17, 65536},
        {make_queens, 18, 65536},
        {make_queens, 20, 3448346},
        {make_queens, 22, 216875750},
        {make_queens, 24, 9113471844},
        {make_queens, 26, 1099511627776},
        {make_queens, 70, 1099511627776},
        {make_langford_pairs, 11, 123},
        {make_langford_pairs, 12, 645},
        {make_langford_pairs, 15, 65536},
        {make_langford_pairs, 16, 65536},
        {make_langford_pairs, 19, 32392125},
        {make_langford_pairs, 20, 547712337},
        {make_langford_pairs, 23, 597672638509},
        {make_matchings, 2, 7},
        {make_matchings, 14, 81},
        {make_matchings, 16, 1221},
        {make_matchings, 18, 20767},
        {make_matchings, 20, 65536},
        {make_matchings, 22, 165726},
        {make_matchings, 24, 3811706},
        {make_matchings, 26, 95292658},
        {make_matchings, 28, 2572901767},
        {make_matchings, 30, 74614151250},
        {make_matchings, 100, 1099511627776},
        {make_free_choices, 0, 7},
        {make_free_choices, 9, 7},
        {make_free_choices, 10, 22},
        {make_free_choices, 17, 48427},
        {make_free_choices, 18, 65536},
        {make_free_choices, 21, 78452},
        {make_free_choices, 22, 235357},
        {make_free_choices, 33, 41692954249},
        {make_free_choices, 34, 125078862747},
        {make_free_choices, 35, 375236588242},
        {make_free_choices, 36, 1099511627776},
        {make_free_choices, 37, 1099511627776},
        {make_free_choices, 646, 1099511627776},
        {make_free_choices, 647, 1099511627776},
        {make_free_choices, 5000, 1099511627776},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        expect_size("cover", i, units_of(cases[i].make, cases[i].n), cases[i].units);
}

static void mixed_problems_keep_their_units(void)
{
    uint64_t digest = 0;
    uint64_t above_least = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        const uint64_t units = units_of(make_mixed, seed);
        digest = digest * 1000003 + units;
        above_least += units > 7;
    }
    expect_size("mixed", 0, digest, UINT64_C(8193371601851632320));
    expect_size("mixed", 1, above_least, 181);
}

/* Frees the job. */
static uint64_t tasks_of(polya_job *job, const char *method, uint32_t split)
{
    REQUIRE_OK(polya_job_set_method(ctx, job, method));
    REQUIRE_OK(polya_job_set_split(ctx, job, split));
    REQUIRE_OK(polya_job_set_plan(ctx, job, 1));
    plan work = {0};
    REQUIRE_OK(job_make_plan(ctx, &work, job->kind, job->description));
    const uint64_t tasks = work.stage_count > 0 ? work.stages[0].task_count : 0;
    plan_clear(&work);
    polya_job_free(job);
    return tasks;
}

static void packings_keep_their_tasks(void)
{
    static const struct {
        const char *pieces;
        uint32_t box[3];
        uint32_t split;
        const char *method;
        uint64_t tasks;
    } cases[] = {
        {"soma", {3, 3, 3}, 1, "placements", 7},
        {"soma", {3, 3, 3}, 2, "placements", 10},
        {"soma", {3, 3, 3}, 1, "cover", 7},
        {"pentomino", {6, 10, 1}, 1, "placements", 64},
        {"pentomino", {6, 10, 1}, 2, "placements", 96},
        {"pentomino", {6, 10, 1}, 1, "cover", 11},
        {"pentomino", {5, 12, 1}, 1, "placements", 82},
        {"pentomino", {5, 12, 1}, 2, "placements", 123},
        {"pentomino", {5, 12, 1}, 1, "cover", 13},
        {"pentomino", {4, 15, 1}, 1, "placements", 7},
        {"pentomino", {4, 15, 1}, 2, "placements", 10},
        {"pentomino", {4, 15, 1}, 1, "cover", 7},
        {"pentomino", {2, 5, 6}, 1, "placements", 100},
        {"pentomino", {2, 5, 6}, 2, "placements", 150},
        {"pentomino", {2, 5, 6}, 1, "cover", 70},
        {"pentomino", {3, 4, 5}, 1, "placements", 73},
        {"pentomino", {3, 4, 5}, 2, "placements", 109},
        {"pentomino", {3, 4, 5}, 1, "cover", 200},
        {"bedlam", {4, 4, 4}, 1, "placements", 1008},
        {"bedlam", {4, 4, 4}, 2, "placements", 1512},
        {"bedlam", {4, 4, 4}, 1, "cover", 7},
        {"tetris", {4, 4, 4}, 1, "placements", 4627},
        {"tetris", {4, 4, 4}, 2, "placements", 6940},
        {"tetris", {4, 4, 4}, 1, "cover", 21464},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const uint32_t *box = cases[i].box;
        polya_puzzle *puzzle = NULL;
        polya_job *job = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, cases[i].pieces));
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, box[0], box[1], box[2]));
        REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, POLYA_UP_TO_ROTATION_REFLECTION));
        polya_puzzle_free(puzzle);
        expect_size("packing", i, tasks_of(job, cases[i].method, cases[i].split), cases[i].tasks);
    }
}

/* The tasks are the cosets that are left where the host's search stops. */
static void coset_searches_stop_where_they_did(void)
{
    static const struct {
        const char *group;
        uint32_t split;
        uint64_t tasks;
    } cases[] = {
        {"hypercube:8", 1, 0},    {"hypercube:9", 1, 202}, {"hypercube:9", 2, 202},
        {"hypercube:10", 1, 877}, {"graphs:14", 1, 0},     {"sudoku:3x4", 1, 2465},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_group *group = NULL;
        polya_job *job = NULL;
        REQUIRE_OK(polya_group_parse(ctx, &group, cases[i].group, 0));
        REQUIRE_OK(polya_cycle_index_job_new(ctx, &job, group));
        polya_group_free(group);
        expect_size("cosets", i, tasks_of(job, "cosets", cases[i].split), cases[i].tasks);
    }
}

SUITE(TEST(cover_problems_keep_their_units), TEST(mixed_problems_keep_their_units),
      TEST(packings_keep_their_tasks), TEST(coset_searches_stop_where_they_did));
