/* No 9x9 pattern with a puzzle can be searched in a test. So the kernel is compared with a naive
 * solver on parts of searches, and the crosses that are left out with the naive solver's verdict.
 */
/* Time: 6 s */
#include "sudoku/naive_sudoku.h"
#include "support/harness.h"
#include "support/stages.h"

#include "catalog/known_answers.h"
#include "catalog/search_probe.h"
#include "job/job.h"
#include "search/crosses.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = 81, BLANK = 0x1FF, MARKS = 4, DIGITS = MARKS + CELLS + 1 };

static uint64_t solutions(const test_puzzle *puzzle)
{
    uint8_t solution[CELLS];
    return naive_count(puzzle, solution, 2);
}

/* 1 for a puzzle, and 2 for a minimal one. */
static uint64_t score(test_puzzle filled, const char *marks)
{
    for (size_t cell = 0; cell < CELLS; cell++)
        filled.cells[cell] = marks[cell] == 'x' ? filled.cells[cell] : BLANK;
    if (solutions(&filled) != 1)
        return 0;
    for (size_t cell = 0; cell < CELLS; cell++) {
        test_puzzle lesser = filled;
        lesser.cells[cell] = BLANK;
        if (marks[cell] == 'x' && solutions(&lesser) == 1)
            return 1;
    }
    return 2;
}

/* Fills the pattern's blank cells in every way that leaves a solution with the given digits. */
static uint64_t naive_answer(test_puzzle given, const char *marks, size_t cell)
{
    while (cell < CELLS && (marks[cell] != 'x' || given.cells[cell] != BLANK))
        cell++;
    if (cell == CELLS)
        return score(given, marks);
    uint64_t total = 0;
    for (uint32_t digit = 0; digit < 9; digit++) {
        uint8_t solution[CELLS];
        given.cells[cell] = 1U << digit;
        if (naive_count(&given, solution, 1) > 0)
            total += naive_answer(given, marks, cell + 1);
    }
    return total;
}

static uint64_t naive_probe(const char *question)
{
    return naive_answer(puzzle_of_line(question + DIGITS), question + MARKS, 0);
}

/* From random boxes on the diagonal. The first has the digits in order. */
static void random_grid(uint8_t *grid)
{
    test_puzzle boxes = {.box_rows = 3, .box_columns = 3};
    for (size_t cell = 0; cell < CELLS; cell++)
        boxes.cells[cell] = BLANK;
    for (size_t box = 0; box < 3; box++)
        for (uint32_t i = 0, unused = BLANK; i < 9;) {
            const uint32_t digit = unused & 1U << (box == 0 ? i : random_below(9));
            boxes.cells[30 * box + (size_t)i / 3 * 9 + i % 3] = digit;
            unused ^= digit;
            i += digit != 0;
        }
    REQUIRE(naive_count(&boxes, grid, 1) == 1);
}

/* A minimal puzzle, and perhaps a few more clues. */
static void random_marks(char *marks, const uint8_t *grid)
{
    test_puzzle puzzle = {.box_rows = 3, .box_columns = 3};
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = 1U << (grid[cell] - 1);
    for (size_t i = 0, cell = random_below(CELLS); i < CELLS; i++, cell = (cell + 31) % CELLS) {
        puzzle.cells[cell] = BLANK;
        marks[cell] = solutions(&puzzle) == 1 ? '.' : 'x';
        puzzle.cells[cell] = marks[cell] == 'x' ? 1U << (grid[cell] - 1) : BLANK;
    }
    for (uint64_t more = random_below(3); more > 0; more--)
        marks[random_below(CELLS)] = 'x';
}

/* Either all clues but the last four are given, or two bands. */
static void random_question(char *question, bool is_by_fillings)
{
    uint8_t grid[CELLS];
    random_grid(grid);
    sprintf(question, "3x3 %*s", 2 * CELLS + 1, "");
    random_marks(question + MARKS, grid);
    size_t end = is_by_fillings ? CELLS : 54;
    for (int left = 4; is_by_fillings && left > 0;)
        left -= question[MARKS + --end] == 'x';
    char names[10] = "";
    char last = '0';
    for (size_t cell = 0; cell < CELLS; cell++) {
        const bool is_given = cell < end && (!is_by_fillings || question[MARKS + cell] == 'x');
        if (is_given && !names[grid[cell]])
            names[grid[cell]] = ++last;
        question[DIGITS + cell] = (char)(is_given ? names[grid[cell]] : '.');
    }
    if (last < '9')
        random_question(question, is_by_fillings);
}

static void compare_random_parts(polya_context *with, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++) {
        char question[DIGITS + CELLS + 1];
        random_question(question, i % 2);
        uint64_t answer = 0;
        REQUIRE(probe_search(with, &answer, question) == POLYA_OK);
        CU_ASSERT(answer > 0);
        CU_ASSERT_EQUAL(answer, naive_probe(question));
    }
}

static void parts_of_searches_match_a_naive_solver(void)
{
    compare_random_parts(ctx, by_size(2, 6, 400));
}

/* Launches are short, so that searches outlast them. */
static void the_form_for_gpus_does_too(void)
{
    polya_context *variant = new_variant((launch_tuning){128, 0.002, VARIANT("-DGPU_VARIANT")});
    compare_random_parts(variant, by_size(2, 2, 100));
    polya_context_free(variant);
}

static void the_known_answers_are_right(void)
{
    size_t checked = 0;
    for (const known_answer *test = known_answers; test->kernel; test++) {
        if (test->find != probe_search || (test->length == LONG_TEST && by_size(true, true, false)))
            continue;
        CU_ASSERT_EQUAL(naive_probe(test->question), test->expected);
        checked++;
    }
    CU_ASSERT(checked >= 2);
}

/* Whether the cross's clues determine it, when the corners are given. */
static bool is_determined(const uint8_t *grid, const clue_list *clues)
{
    test_puzzle puzzle = {.box_rows = 3, .box_columns = 3};
    for (size_t cell = 0; cell < CELLS; cell++) {
        const bool is_given =
            (cell >= 27 && cell % 9 >= 3) || memchr(clues->cells, (int)cell, clues->count);
        puzzle.cells[cell] = is_given ? 1U << (grid[cell] - 1) : BLANK;
    }
    return solutions(&puzzle) == 1;
}

static bool is_listed(const uint8_t *grid, const arm *arms)
{
    uint64_t refillings = UINT64_MAX;
    for (const arm *next = arms; next < arms + 2; next++) {
        uint8_t digits[MOST_ARM_CELLS];
        for (size_t i = 0; i < MOST_ARM_CELLS; i++)
            digits[i] = grid[next->cells[i]];
        const uint32_t place = arm_place_of(next, digits);
        if (place == UINT32_MAX)
            return false;
        refillings &= next->fillings[place].refillings;
    }
    return refillings == 0;
}

/* With five clues or more in the centre, all its arrangements are tried, and the test is exact. */
static void crosses_are_left_out_only_if_undetermined(void)
{
    static const struct {
        clue_list clues;
        bool is_exact;
    } crosses[] = {{{7, {0, 1, 2, 10, 11, 18, 20}}, true},
                   {{9, {0, 2, 10, 18, 20, 4, 24, 36, 74}}, true},
                   {{10, {0, 10, 20, 3, 13, 25, 28, 47, 54, 64}}, false}};
    static line_orders all;
    line_orders_fill(&all, (box_shape){3, 3});
    for (size_t i = 0; i < by_size(1, LENGTH(crosses), LENGTH(crosses)); i++) {
        const clue_list *clues = &crosses[i].clues;
        cross_plan made;
        CU_ASSERT_EQUAL(cross_plan_make(&ctx->why, &made, &all, clues, 0, 0, false), POLYA_ELIMIT);
        size_t outcomes[2] = {0, 0};
        for (uint64_t trial = 0; trial < by_size(300, 600, 50000); trial++) {
            uint8_t grid[CELLS];
            random_grid(grid);
            const bool determined = is_determined(grid, clues);
            const bool listed = is_listed(grid, made.arms);
            CU_ASSERT(crosses[i].is_exact ? listed == determined : listed || !determined);
            outcomes[0] += !listed;
            outcomes[1] += determined;
        }
        CU_ASSERT(outcomes[0] > 0 && outcomes[1] > 0);
        cross_plan_clear(&made);
    }
}

/* The roots' weights must add up to the crosses that pass, counted without any symmetry of the
 * centre. */
static void roots_stand_for_all_crosses(void)
{
    static line_orders all;
    line_orders_fill(&all, (box_shape){3, 3});
    cross_plan made;
    REQUIRE_OK(cross_plan_make(&ctx->why, &made, &all, &(clue_list){5, {30, 32, 40, 48, 50}}, 4,
                               UINT64_MAX, true));
    uint64_t pairs = 0;
    uint64_t weights = 0;
    for (size_t i = 0; i < made.arms[0].count; i++)
        for (size_t j = 0; j < made.arms[1].count; j++)
            pairs += !(made.arms[0].fillings[i].refillings & made.arms[1].fillings[j].refillings);
    for (size_t i = 0; i < made.root_count; i++)
        weights += made.roots[i].weight;
    CU_ASSERT(made.root_count > 0 && made.root_count < pairs);
    CU_ASSERT_EQUAL(weights, pairs * 72 * 72);
    cross_plan_clear(&made);
}

static void make_plan(plan *work, const char *line, polya_search_question question)
{
    uint8_t pattern[CELLS];
    for (size_t cell = 0; cell < CELLS; cell++)
        pattern[cell] = line[cell] == 'x';
    polya_job *job = NULL;
    REQUIRE_OK(polya_search_job_new(ctx, &job, pattern, 1, 3, 3, question));
    REQUIRE_OK(job_make_plan(ctx, work, job->kind, job->description));
    polya_job_free(job);
}

/* Users' checkpoints and parts depend on these numbers. */
static void plans_keep_their_tasks(void)
{
    plan work;
    make_plan(&work,
              "......x..x.x..x..x.x...x....xx..x...............x..xx....x...x.x..x..x.x..x......",
              POLYA_SEARCH_COUNTS);
    CU_ASSERT_EQUAL(work.stages[0].task_count, 240221696);
    plan_clear(&work);
    if (by_size(true, false, false))
        return;

    const char *marks =
        "xxx...x.x.x.....xxx.x...x.x...x.x.......x.......x.x...x.x...xxxxx.....x.x.x...x.x";
    make_plan(&work, marks, POLYA_SEARCH_LIST);
    sums total = {0};
    run_tasks(ctx, &total, &work.stages[0], 0, 2);
    CU_ASSERT_EQUAL(work.stages[0].task_count, 387072);
    CU_ASSERT_EQUAL(total.count, 82089);
    const char *digits = strchr(json_object_iter_key(json_object_iter(total.places)), ' ');
    char line[CELLS + 1] = "";
    for (size_t cell = 0; cell < CELLS; cell++)
        line[cell] = (char)(marks[cell] == 'x' ? *++digits : '.');
    CU_ASSERT(score(puzzle_of_line(line), marks) > 0);
    sums_clear(&total);
    plan_clear(&work);
}

SUITE(TEST(parts_of_searches_match_a_naive_solver), TEST(the_form_for_gpus_does_too),
      TEST(the_known_answers_are_right), TEST(crosses_are_left_out_only_if_undetermined),
      TEST(roots_stand_for_all_crosses), TEST(plans_keep_their_tasks));
