/* Time: 7 s */
#include "rating/naive_rating.h"
#include "rating/naive_replay.h"
#include "sudoku/naive_sudoku.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS = 81, NAIVE_LENGTH = 3 };

/* From hendrik_monard, on the New Sudoku Players' Forum. */
static const char HARD[] =
    "98.76.5..7.54.98...46......69.8.7....57946.8.8.45..7..4.8...93......46.........2.";

static polya_sudoku_solver *solver;

/* A random minimal puzzle, of a random grid. */
static test_puzzle minimal_puzzle(uint8_t *solution)
{
    test_puzzle puzzle = random_puzzle(3, 3, 12);
    REQUIRE_OK(polya_sudoku_solve(ctx, &(uint64_t){0}, solution, solver, puzzle.cells, 1, 1));
    for (size_t cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = 1U << (solution[cell] - 1);
    for (size_t step = 0, start = random_below(CELLS); step < CELLS; step++) {
        test_puzzle fewer = puzzle;
        fewer.cells[(start + 31 * step) % CELLS] = 511;
        uint64_t count = 0;
        REQUIRE_OK(polya_sudoku_solve(ctx, &count, NULL, solver, fewer.cells, 1, 2));
        puzzle = count == 1 ? fewer : puzzle;
    }
    return puzzle;
}

static int32_t rating_of(const test_puzzle *puzzle, polya_rating rating, uint32_t max_length)
{
    int32_t value = 0;
    REQUIRE_OK(polya_sudoku_rate(ctx, &value, solver, puzzle->cells, 1, rating, max_length));
    return value;
}

static int32_t naive_rating(const test_puzzle *puzzle, polya_rating rating, unsigned limit)
{
    naive_grid grid;
    memcpy(grid.cells, puzzle->cells, sizeof grid.cells);
    for (unsigned value = 0; value <= limit; value++) {
        const bool is_depth = rating == POLYA_RATING_DEPTH;
        REQUIRE(naive_apply(&grid, is_depth ? value : rating == POLYA_RATING_BXB,
                            is_depth ? 0 : value, rating == POLYA_RATING_W));
        if (naive_is_solved(&grid))
            return (int32_t)value;
    }
    return POLYA_RATED_BEYOND;
}

static void ratings_follow_their_definitions(void)
{
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    uint8_t solution[CELLS];
    for (unsigned hard_ones = 0; hard_ones < by_size(2, 8, 8);) {
        const test_puzzle puzzle = minimal_puzzle(solution);
        const test_puzzle image = random_isomorph(&puzzle);
        const int32_t braids = naive_rating(&puzzle, POLYA_RATING_B, NAIVE_LENGTH);
        CU_ASSERT_EQUAL(rating_of(&image, POLYA_RATING_B, NAIVE_LENGTH), braids);
        CU_ASSERT_EQUAL(rating_of(&puzzle, POLYA_RATING_W, 3),
                        naive_rating(&puzzle, POLYA_RATING_W, 3));
        CU_ASSERT_EQUAL(rating_of(&image, POLYA_RATING_DEPTH, 0),
                        naive_rating(&puzzle, POLYA_RATING_DEPTH, 2));
        hard_ones += (uint32_t)braids > 2;
    }
    const test_puzzle hard = puzzle_of_line(HARD);
    CU_ASSERT_EQUAL(rating_of(&hard, POLYA_RATING_DEPTH, 0),
                    naive_rating(&hard, POLYA_RATING_DEPTH, 2));
    CU_ASSERT_EQUAL(rating_of(&hard, POLYA_RATING_BXB, 2),
                    naive_rating(&hard, POLYA_RATING_BXB, 2));
    CU_ASSERT_EQUAL(rating_of(&hard, POLYA_RATING_W, 8), POLYA_RATED_INAPPLICABLE);
    polya_sudoku_solver_free(solver);
}

/* Returns the rating, which the steps must attain unless it is beyond `max_length`. */
static int32_t proven_rating(const test_puzzle *puzzle, polya_rating rating, uint32_t max_length)
{
    int32_t value = 0;
    polya_table *steps = NULL;
    REQUIRE_OK(polya_sudoku_explain_nested(ctx, &value, &steps, solver, puzzle->cells, rating,
                                           max_length));
    CU_ASSERT_EQUAL(value, rating_of(puzzle, rating, max_length));
    naive_proof proof;
    CU_ASSERT_EQUAL(naive_replay(&proof, puzzle->cells, steps, SIZE_MAX), polya_table_rows(steps));
    CU_ASSERT_EQUAL(proof.is_solved, value >= 0);
    CU_ASSERT(value < 0 ? proof.longest <= max_length : proof.longest == (uint32_t)value);
    polya_table_free(steps);
    return value;
}

static void explanations_are_chains_that_solve_the_puzzle(void)
{
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    for (unsigned round = 0; round < 40; round++) {
        uint8_t solution[CELLS];
        const test_puzzle puzzle = minimal_puzzle(solution);
        proven_rating(&puzzle, round % 2 ? POLYA_RATING_W : POLYA_RATING_B, 12);
    }
    polya_sudoku_solver_free(solver);
}

static void trials_are_explained_to_their_contradictions(void)
{
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    const test_puzzle hard = puzzle_of_line(HARD);
    for (unsigned round = 0; round < by_size(1, 3, 20); round++) {
        const test_puzzle image = random_isomorph(&hard);
        CU_ASSERT_EQUAL(proven_rating(&image, POLYA_RATING_BXB, 8), 2);
    }
    CU_ASSERT_EQUAL(proven_rating(&hard, POLYA_RATING_BXB, 1), POLYA_RATED_BEYOND);
    polya_sudoku_solver_free(solver);
}

/* This also shows that the replay can fail. */
static void no_braid_of_a_trial_can_be_left_out(void)
{
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    const test_puzzle hard = puzzle_of_line(HARD);
    polya_table *steps = NULL;
    REQUIRE_OK(polya_sudoku_explain_nested(ctx, &(int32_t){0}, &steps, solver, hard.cells,
                                           POLYA_RATING_BXB, 2));
    size_t braids = 0;
    for (size_t row = 0; row < polya_table_rows(steps) && braids < by_size(5, 20, 1000); row++) {
        if (!*polya_table_text(steps, row, 1))
            continue;
        braids++;
        CU_ASSERT(naive_replay(&(naive_proof){0}, hard.cells, steps, row) <
                  polya_table_rows(steps));
    }
    CU_ASSERT(braids > 0);
    polya_table_free(steps);
    polya_sudoku_solver_free(solver);
}

static void the_flat_explanation_is_the_outer_level(void)
{
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    const test_puzzle hard = puzzle_of_line(HARD);
    for (polya_rating rating = POLYA_RATING_W; rating <= POLYA_RATING_DEPTH; rating++) {
        int32_t value = 0;
        polya_table *flat = NULL;
        polya_table *nested = NULL;
        REQUIRE_OK(polya_sudoku_explain(ctx, &value, &flat, solver, hard.cells, rating, 2));
        REQUIRE_OK(
            polya_sudoku_explain_nested(ctx, &value, &nested, solver, hard.cells, rating, 2));
        CU_ASSERT_EQUAL(polya_table_columns(flat), 3);
        size_t outer = 0;
        for (size_t row = 0; row < polya_table_rows(nested); row++) {
            if (strcmp(polya_table_text(nested, row, 3), "0") != 0)
                continue;
            for (size_t column = 0; column < 3; column++)
                EXPECT_TEXT(polya_table_text(flat, outer, column),
                            polya_table_text(nested, row, column));
            outer++;
        }
        CU_ASSERT_EQUAL(outer, polya_table_rows(flat));
        polya_table_free(flat);
        polya_table_free(nested);
    }
    polya_sudoku_solver_free(solver);
}

static void published_bxb_ratings_are_explained(void)
{
    FILE *file = open_corpus("sudoku/ratings/rating_BxB.tsv");
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    const uint64_t step = setting("POLYA_TEST_ROW_STEP", by_size(100, 50, 10));
    char line[LINE_SIZE];
    char *fields[MAX_FIELDS];
    for (uint64_t row = 1; read_fields(file, line, fields) > 0; row++) {
        const long published = strtol(fields[1], NULL, 10);
        const test_puzzle puzzle = puzzle_of_line(fields[0]);
        if (row % step == 0 && published <= 7)
            CU_ASSERT_EQUAL(proven_rating(&puzzle, POLYA_RATING_BXB, 7), published);
    }
    fclose(file);
    polya_sudoku_solver_free(solver);
}

/* B is a lower bound, and the replay an upper one. */
static void check_that_w_reaches_b(const test_puzzle *puzzle)
{
    const int32_t braids = rating_of(puzzle, POLYA_RATING_B, 14);
    CU_ASSERT_EQUAL(proven_rating(puzzle, POLYA_RATING_W, 14), braids);
    CU_ASSERT_EQUAL(proven_rating(puzzle, POLYA_RATING_W, (uint32_t)braids), braids);
    CU_ASSERT_EQUAL(proven_rating(puzzle, POLYA_RATING_W, (uint32_t)braids - 1),
                    POLYA_RATED_BEYOND);
}

/* Puzzles from `sudoku generate`, in which breaking ties row by row needs a whip longer than B. */
static void w_is_the_least_of_several_orders(void)
{
    static const char *const lines[] = {
        ".3.1.9.4..7.52........4..9.9.......2.6....35....3...1......5.74.419....6..82.....",
        "..4.72..3.....8......4...7....7..53..2....69.........29..1.3....8..6.1....75...4."};
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    for (size_t i = 0; i < LENGTH(lines); i++) {
        const test_puzzle puzzle = puzzle_of_line(lines[i]);
        check_that_w_reaches_b(&puzzle);
        for (unsigned round = 0; round < by_size(1, 3, 20); round++) {
            const test_puzzle image = random_isomorph(&puzzle);
            CU_ASSERT_EQUAL(rating_of(&image, POLYA_RATING_W, 14),
                            rating_of(&puzzle, POLYA_RATING_B, 14));
        }
    }
    polya_sudoku_solver_free(solver);
}

/* Their published W is one more than B, so polya's lower one needs its proof. */
static void four_published_puzzles_have_shorter_whips(void)
{
    FILE *file = open_corpus("sudoku/ratings/rating_W_order_dependent.tsv");
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    char line[LINE_SIZE];
    char *fields[MAX_FIELDS];
    while (read_fields(file, line, fields) > 0) {
        const test_puzzle puzzle = puzzle_of_line(fields[0]);
        CU_ASSERT_EQUAL(proven_rating(&puzzle, POLYA_RATING_W, 14), strtol(fields[2], NULL, 10));
    }
    fclose(file);
    polya_sudoku_solver_free(solver);
}

static size_t check_replacements(polya_replacer *replacer, const test_puzzle *puzzle,
                                 const uint8_t *solution)
{
    polya_table *found = NULL;
    REQUIRE_OK(polya_replacer_run(ctx, &found, &(uint64_t){0}, replacer, puzzle->cells));
    const size_t rows = polya_table_rows(found);
    for (size_t row = 0; row < rows; row++) {
        for (size_t cell = 0; cell < CELLS; cell++)
            REQUIRE(polya_table_text(found, row, 7)[cell] == '0' + solution[cell]);
        uint64_t count = 0;
        REQUIRE_OK(polya_sudoku_solve(ctx, &count, NULL, solver,
                                      polya_replacer_sukaku(replacer, row), 1, 20));
        CU_ASSERT(count > 0 && count == strtoul(polya_table_text(found, row, 3), NULL, 10));
    }
    polya_table_free(found);
    return rows;
}

static void every_replacement_maps_back(void)
{
    static const char *const spaces[] = {"rc", "rn", "cn", "bn"};
    polya_replacer *replacer = NULL;
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    REQUIRE_OK(polya_replacer_new(ctx, &replacer));
    REQUIRE_OK(polya_replacer_set_limit(ctx, replacer, 20));
    for (size_t i = 0; i < LENGTH(spaces); i++) {
        REQUIRE_OK(polya_replacer_set_space(ctx, replacer, spaces[i]));
        for (size_t checked = 0; checked < by_size(30, 150, 150);) {
            uint8_t solution[CELLS];
            const test_puzzle puzzle = minimal_puzzle(solution);
            checked += check_replacements(replacer, &puzzle, solution);
        }
    }
    EXPECT_FAILURE(polya_replacer_set_values(ctx, replacer, 0xC), POLYA_EINPUT, "not sound");
    polya_replacer_free(replacer);
    polya_sudoku_solver_free(solver);
}

static void tridagons_are_the_choices_without_a_coloring(void)
{
    for (unsigned round = 0; round < 24; round++) {
        test_puzzle puzzle = {3, 3, {0}};
        for (size_t cell = 0; cell < CELLS; cell++)
            puzzle.cells[cell] = 0x1F8;
        for (size_t box = 0; box < 4; box++)
            for (size_t row = 0, column = random_below(3), step = 1 + random_below(2); row < 3;
                 row++, column += step)
                puzzle.cells[(box / 2 * 3 + row) * 9 + box % 2 * 6 + column % 3] = 7;
        puzzle = random_isomorph(&puzzle);
        bool is_marked[CELLS];
        for (size_t cell = 0; cell < CELLS; cell++) {
            is_marked[cell] = __builtin_popcount(puzzle.cells[cell]) == 3;
            puzzle.cells[cell] *= is_marked[cell];
        }
        polya_table *found = NULL;
        mpz_t colorings;
        mpz_init(colorings);
        REQUIRE_OK(polya_sudoku_find_tridagons(ctx, &found, NULL, puzzle.cells));
        REQUIRE_OK(polya_sudoku_count_colorings(ctx, colorings, is_marked, 3));
        CU_ASSERT_EQUAL(polya_table_rows(found), mpz_sgn(colorings) == 0);
        mpz_clear(colorings);
        polya_table_free(found);
    }
}

SUITE(TEST(ratings_follow_their_definitions), TEST(explanations_are_chains_that_solve_the_puzzle),
      TEST(trials_are_explained_to_their_contradictions), TEST(no_braid_of_a_trial_can_be_left_out),
      TEST(the_flat_explanation_is_the_outer_level), TEST(published_bxb_ratings_are_explained),
      TEST(w_is_the_least_of_several_orders), TEST(four_published_puzzles_have_shorter_whips),
      TEST(every_replacement_maps_back), TEST(tridagons_are_the_choices_without_a_coloring));
