/* Time: 3 s */
#include "generate/naive_puzzles.h"
#include "support/harness.h"

#include "base/hash_map.h"

#include <string.h>

enum { CELLS = 81, MOST_PUZZLES = 6000 };

typedef struct {
    uint32_t box_rows, box_columns, count, clues;
    const char *symmetry, *pattern;
} order;

typedef uint8_t puzzle_list[MOST_PUZZLES][CELLS];
static puzzle_list puzzles, others;

static uint32_t side_of(order asked)
{
    return asked.box_rows * asked.box_columns;
}

static polya_status generate(polya_context *in, puzzle_list made, order asked, uint64_t seed)
{
    uint8_t pattern[CELLS] = {0};
    for (size_t cell = 0; asked.pattern && asked.pattern[cell]; cell++)
        pattern[cell] = asked.pattern[cell] != '.';
    polya_sudoku_generator *generator = NULL;
    polya_status status = polya_sudoku_generator_new(in, &generator, asked.box_rows,
                                                     asked.box_columns, asked.count, seed);
    if (status == POLYA_OK && asked.clues > 0)
        status = polya_sudoku_generator_set_clues(in, generator, asked.clues);
    if (status == POLYA_OK && asked.clues > 32 * asked.box_rows * asked.box_columns / 9)
        status = polya_sudoku_generator_allow_redundant(in, generator);
    if (status == POLYA_OK && asked.symmetry)
        status = polya_sudoku_generator_set_symmetry(in, generator, asked.symmetry);
    if (status == POLYA_OK && asked.pattern)
        status = polya_sudoku_generator_set_pattern(in, generator, pattern);
    memset(made, 0, sizeof(puzzle_list));
    for (uint32_t i = 0; status == POLYA_OK && i <= asked.count; i++) {
        const uint8_t *digits = NULL;
        status = polya_sudoku_generator_next(in, &digits, generator);
        CU_ASSERT_EQUAL(digits != NULL, status == POLYA_OK && i < asked.count);
        if (digits)
            memcpy(made[i], digits, (size_t)side_of(asked) * side_of(asked));
    }
    polya_sudoku_generator_free(generator);
    return status;
}

static uint32_t clues_in(const uint8_t *digits)
{
    uint32_t clues = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++)
        clues += digits[cell] != 0;
    return clues;
}

/* Leaves them in `puzzles`. */
static void expect_puzzles(order asked, bool are_minimal)
{
    REQUIRE_OK(generate(ctx, puzzles, asked, random_below(1000)));
    for (uint32_t i = 0; i < asked.count; i++) {
        const test_puzzle puzzle = puzzle_of_digits(asked.box_rows, asked.box_columns, puzzles[i]);
        CU_ASSERT((are_minimal ? naive_is_minimal : naive_is_unique)(&puzzle));
        CU_ASSERT(asked.clues == 0 || clues_in(puzzles[i]) == asked.clues);
        for (size_t cell = 0; asked.pattern && asked.pattern[cell]; cell++)
            CU_ASSERT_EQUAL(puzzles[i][cell] != 0, asked.pattern[cell] != '.');
    }
}

static void puzzles_match_a_naive_generator(void)
{
    static const order orders[] = {{3, 3, 6, 0, NULL, NULL},  {2, 2, 40, 0, NULL, NULL},
                                   {2, 3, 20, 0, NULL, NULL}, {3, 2, 20, 0, NULL, NULL},
                                   {2, 4, 3, 0, NULL, NULL},  {4, 2, 3, 0, NULL, NULL}};
    for (const order *asked = orders; asked < orders + LENGTH(orders); asked++) {
        const uint64_t seed = setting("POLYA_TEST_SEED", 1);
        REQUIRE_OK(generate(ctx, puzzles, *asked, seed));
        for (uint32_t i = 0; i < asked->count; i++) {
            uint8_t expected[CELLS] = {0};
            naive_generate(expected, asked->box_rows, asked->box_columns, seed, i);
            CU_ASSERT_EQUAL(memcmp(puzzles[i], expected, CELLS), 0);
        }
    }
}

/* There are 288 (OEIS A107739). */
static void every_small_grid_is_reached(void)
{
    REQUIRE_OK(generate(ctx, puzzles, (order){2, 2, MOST_PUZZLES, 16, NULL, NULL}, 1));
    hash_map grids = {0};
    for (size_t i = 0; i < MOST_PUZZLES; i++)
        REQUIRE(hash_map_at(&grids, puzzles[i], CELLS));
    CU_ASSERT_EQUAL(grids.count, 288);
    hash_map_clear(&grids);
}

static void a_number_of_clues_is_met_by_minimal_puzzles(void)
{
    expect_puzzles((order){3, 3, 2, 22, NULL, NULL}, true);
    expect_puzzles((order){3, 3, 4, 27, NULL, NULL}, true);
    expect_puzzles((order){2, 3, 8, 12, NULL, NULL}, true);
    expect_puzzles((order){2, 2, 8, 6, NULL, NULL}, true);
    expect_puzzles((order){3, 3, 4, 33 + (uint32_t)random_below(49), NULL, NULL}, false);
}

/* The images of a cell under a half turn, a quarter turn, the diagonal and the mirror. */
static uint32_t image_of(uint32_t cell, uint32_t side, char move)
{
    const uint32_t row = cell / side;
    const uint32_t column = cell % side;
    switch (move) {
    case 'h':
        return side * side - 1 - cell;
    case 'q':
        return column * side + side - 1 - row;
    case 'd':
        return column * side + row;
    default:
        return row * side + side - 1 - column;
    }
}

static void expect_symmetry(order asked, const char *moves)
{
    expect_puzzles(asked, false);
    for (uint32_t i = 0; i < asked.count; i++)
        for (const char *move = moves; *move; move++)
            for (uint32_t cell = 0; cell < side_of(asked) * side_of(asked); cell++)
                CU_ASSERT_EQUAL(!puzzles[i][cell],
                                !puzzles[i][image_of(cell, side_of(asked), *move)]);
}

static void symmetries_are_kept(void)
{
    static const char *const known[][2] = {
        {"rotation-180", "h"}, {"rotation-90", "q"},   {"diagonal", "d"}, {"both-diagonals", "dh"},
        {"mirror", "m"},       {"both-mirrors", "mh"}, {"dihedral", "dq"}};
    for (size_t i = 0; i < LENGTH(known); i++) {
        expect_symmetry((order){3, 3, 4, 0, known[i][0], NULL}, known[i][1]);
        expect_symmetry((order){3, 3, 3, 28 + i % 2, known[i][0], NULL}, known[i][1]);
    }
    expect_symmetry((order){2, 3, 8, 12, "both-mirrors", NULL}, "mh");
}

static void no_symmetric_pair_of_clues_can_go(void)
{
    expect_symmetry((order){3, 3, 3, 0, "rotation-180", NULL}, "h");
    for (uint32_t i = 0; i < 3 * CELLS; i++) {
        test_puzzle fewer = puzzle_of_digits(3, 3, puzzles[i / CELLS]);
        fewer.cells[i % CELLS] = fewer.cells[CELLS - 1 - i % CELLS] = 511;
        CU_ASSERT(!puzzles[i / CELLS][i % CELLS] || !naive_is_unique(&fewer));
    }
}

static const char PATTERN[] =
    ".....xx.....x...x.x..xx..x.....xx...x...xxx.xx.....x..xxx.....x.xx...........x...";

static void a_pattern_is_filled(void)
{
    expect_puzzles((order){3, 3, 4, 0, NULL, PATTERN}, false);
    expect_puzzles((order){2, 2, 20, 0, NULL, "x.....x..x.....x"}, false);
}

static void impossible_requests_are_refused(void)
{
    static const struct {
        order asked;
        polya_status status;
        const char *words;
    } cases[] = {
        {{3, 3, 1, 16, NULL, NULL}, POLYA_EINPUT, "it takes 17 or more"},
        {{2, 2, 1, 17, NULL, NULL}, POLYA_EINPUT, "16 cells cannot have 17 clues"},
        {{3, 3, 1, 26, "rotation-90", NULL}, POLYA_EINPUT, "this symmetry has 26 clues"},
        {{2, 3, 1, 11, "mirror", NULL}, POLYA_EINPUT, "this symmetry has 11 clues"},
        {{2, 3, 1, 0, "diagonal", NULL}, POLYA_EINPUT, "needs a square grid"},
        {{3, 3, 1, 0, "spiral", NULL}, POLYA_EINPUT, "is no symmetry"},
        {{3, 3, 1, 25, NULL, PATTERN}, POLYA_EINPUT, "excludes a number of clues"},
        {{3, 3, 1, 0, "mirror", PATTERN}, POLYA_EINPUT, "excludes a symmetry"},
        {{2, 2, 1, 0, NULL, "xxxxxxxx........"}, POLYA_EINPUT, "rows 3 and 4 are empty"},
        {{2, 2, 1, 0, NULL, "..xx..xx..xx..xx"}, POLYA_EINPUT, "columns 1 and 2 are empty"},
        {{3, 4, 1, 0, NULL, NULL}, POLYA_ELIMIT, "up to 9x9"}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        EXPECT_FAILURE(generate(ctx, puzzles, cases[i].asked, 1), cases[i].status, cases[i].words);
}

static bool has_puzzle(test_puzzle *puzzle, const char *pattern, uint32_t cell)
{
    if (cell == 16)
        return naive_is_unique(puzzle);
    bool has_one = false;
    for (uint32_t digit = 0; !has_one && digit < (pattern[cell] == 'x' ? 4 : 1); digit++) {
        puzzle->cells[cell] = pattern[cell] == 'x' ? 1U << digit : 15;
        has_one = has_puzzle(puzzle, pattern, cell + 1);
    }
    return has_one;
}

static void only_a_pattern_without_puzzles_is_given_up(void)
{
    static const char barren[] = "xxx.xx..x.......";
    CU_ASSERT(!has_puzzle(&(test_puzzle){2, 2, {0}}, barren, 0));
    EXPECT_FAILURE(generate(ctx, puzzles, (order){2, 2, 9, 0, NULL, barren}, 1), POLYA_ELIMIT,
                   "gave up after 500 attempts, with 0 of 9");
    for (int round = 0; round < 6; round++) {
        char pattern[] = "................";
        for (int clue = 0; clue < 7; clue++)
            pattern[random_below(16)] = 'x';
        CU_ASSERT_EQUAL(generate(ctx, puzzles, (order){2, 2, 1, 0, NULL, pattern}, 1) == POLYA_OK,
                        has_puzzle(&(test_puzzle){2, 2, {0}}, pattern, 0));
    }
}

static void settings_come_first_and_a_cancel_sticks(void)
{
    polya_sudoku_generator *generator = NULL;
    const uint8_t *digits = NULL;
    REQUIRE_OK(polya_sudoku_generator_new(ctx, &generator, 2, 2, 1000000, 1));
    REQUIRE_OK(polya_sudoku_generator_next(ctx, &digits, generator));
    EXPECT_FAILURE(polya_sudoku_generator_set_clues(ctx, generator, 5), POLYA_EINPUT, "no setting");
    polya_context_cancel(ctx);
    while (digits && polya_sudoku_generator_next(ctx, &digits, generator) == POLYA_OK)
        continue;
    CU_ASSERT_EQUAL(polya_sudoku_generator_next(ctx, &digits, generator), POLYA_ECANCELED);
    polya_sudoku_generator_free(generator);
}

/* The variant has short launches, and is asked for fewer puzzles. */
static void a_gpu_makes_the_same_puzzles(void)
{
    static const order orders[] = {{3, 3, 9, 0, NULL, NULL},
                                   {3, 3, 3, 0, "dihedral", NULL},
                                   {3, 3, 3, 25, NULL, NULL},
                                   {3, 3, 3, 27, "rotation-180", NULL},
                                   {2, 2, 300, 5, NULL, NULL}};
    polya_context *variant = new_variant((launch_tuning){2, 1e-3, "-DGPU_VARIANT"});
    for (size_t i = 0; i < LENGTH(orders); i++) {
        order more = orders[i];
        more.count += 5;
        const uint64_t seed = random_below(UINT64_MAX);
        REQUIRE_OK(generate(ctx, puzzles, more, seed));
        CU_ASSERT_EQUAL(generate(variant, others, orders[i], seed), POLYA_OK);
        CU_ASSERT_EQUAL(memcmp(puzzles, others, (size_t)orders[i].count * CELLS), 0);
    }
    polya_context_free(variant);
}

SUITE(TEST(puzzles_match_a_naive_generator), TEST(every_small_grid_is_reached),
      TEST(a_number_of_clues_is_met_by_minimal_puzzles), TEST(symmetries_are_kept),
      TEST(no_symmetric_pair_of_clues_can_go), TEST(a_pattern_is_filled),
      TEST(impossible_requests_are_refused), TEST(only_a_pattern_without_puzzles_is_given_up),
      TEST(settings_come_first_and_a_cancel_sticks), TEST(a_gpu_makes_the_same_puzzles));
