/* Time: 2 s */
#include "generate/naive_puzzles.h"
#include "support/harness.h"

#include "base/hash_map.h"

enum { CELLS = 81, BLANK = 511 };

static const char SAMPLE[] =
    ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1...";

/* Its two empty rows have eight fillings, which takes three clues to settle. */
static const char TWO_ROWS[] =
    "..................789123456234567891567891234891234567345678912678912345912345678";

static void enter_class(hash_map *classes, const test_puzzle *puzzle)
{
    uint8_t form[CELLS];
    REQUIRE_OK(polya_sudoku_canonicalize(ctx, form, puzzle->cells));
    REQUIRE(hash_map_at(classes, form, CELLS));
}

/* Decides each cell from `cell` on: it stays, loses its clue, gains one, or both. */
static void change_from(hash_map *classes, test_puzzle *puzzle, uint32_t cell, int removed,
                        int added)
{
    bool is_in_conflict[CELLS];
    if (removed == 0 && added == 0 && naive_is_unique(puzzle))
        enter_class(classes, puzzle);
    for (; removed + added > 0 && cell < CELLS; cell++) {
        const uint32_t before = puzzle->cells[cell];
        for (uint32_t digit = 0; digit <= 9; digit++) {
            const uint32_t after = puzzle->cells[cell] = digit ? 1U << (digit - 1) : BLANK;
            const int to_remove = removed - (before != BLANK);
            const int to_add = added - (after != BLANK);
            if (after == before || to_remove < 0 || to_add < 0)
                continue;
            if (to_remove > 0 ||
                polya_sudoku_find_conflicts(is_in_conflict, puzzle->cells, 3, 3) == 0)
                change_from(classes, puzzle, cell + 1, to_remove, to_add);
        }
        puzzle->cells[cell] = before;
    }
}

/* Returns the number of neighbours. An isomorph of the puzzle then has no new ones. */
static size_t compare_with_brute_force(test_puzzle puzzle, int removed, int added)
{
    hash_map expected = {0};
    hash_map found = {0};
    change_from(&expected, &puzzle, 0, removed, added);
    const size_t count = expected.count;
    polya_sudoku_neighbors *neighbors = NULL;
    const uint8_t *digits = NULL;
    REQUIRE_OK(polya_sudoku_neighbors_new(ctx, &neighbors, (uint32_t)removed, (uint32_t)added));
    REQUIRE_OK(polya_sudoku_neighbors_start(ctx, neighbors, puzzle.cells));
    for (size_t i = 0; i < count; i++) {
        REQUIRE_OK(polya_sudoku_neighbors_next(ctx, &digits, neighbors));
        REQUIRE(digits);
        const test_puzzle next = puzzle_of_digits(3, 3, digits);
        enter_class(&found, &next);
        enter_class(&expected, &next);
    }
    CU_ASSERT(found.count == count && expected.count == count);
    for (int round = 0; round < 2; round++) {
        REQUIRE_OK(polya_sudoku_neighbors_next(ctx, &digits, neighbors));
        CU_ASSERT_PTR_NULL(digits);
        REQUIRE_OK(polya_sudoku_neighbors_start(ctx, neighbors, random_isomorph(&puzzle).cells));
    }
    polya_sudoku_neighbors_free(neighbors);
    hash_map_clear(&expected);
    hash_map_clear(&found);
    return count;
}

static void neighbors_match_brute_force(void)
{
    const test_puzzle sample = puzzle_of_line(SAMPLE);
    CU_ASSERT(compare_with_brute_force(random_isomorph(&sample), 0, 1) > 0);
    CU_ASSERT(compare_with_brute_force(sample, 1, 1) > 0);
    CU_ASSERT(compare_with_brute_force(random_puzzle(3, 3, 100), 1, 0) > 0);
    CU_ASSERT_EQUAL(compare_with_brute_force(sample, 2, 0), 0);
    CU_ASSERT_EQUAL(compare_with_brute_force(puzzle_of_line(TWO_ROWS), 0, 2), 0);
    CU_ASSERT(compare_with_brute_force(puzzle_of_line(TWO_ROWS), 0, 3) > 0);
}

static void there_may_be_nothing_to_change(void)
{
    CU_ASSERT_EQUAL(compare_with_brute_force(random_puzzle(3, 3, 0), 1, 0), 0);
    CU_ASSERT_EQUAL(compare_with_brute_force(random_puzzle(3, 3, 100), 0, 1), 0);
}

static void bad_requests_are_refused(void)
{
    polya_sudoku_neighbors *neighbors = NULL;
    const uint8_t *digits = NULL;
    EXPECT_FAILURE(polya_sudoku_neighbors_new(ctx, &neighbors, 0, 0), POLYA_EINPUT, "lose or gain");
    EXPECT_FAILURE(polya_sudoku_neighbors_new(ctx, &neighbors, 1, 4), POLYA_ELIMIT, "at most 3");
    test_puzzle marked = puzzle_of_line(SAMPLE);
    marked.cells[80] = 3;
    REQUIRE_OK(polya_sudoku_neighbors_new(ctx, &neighbors, 1, 1));
    EXPECT_FAILURE(polya_sudoku_neighbors_start(ctx, neighbors, marked.cells), POLYA_EINPUT,
                   "pencilmarks");
    REQUIRE_OK(polya_sudoku_neighbors_next(ctx, &digits, neighbors));
    CU_ASSERT_PTR_NULL(digits);
    polya_sudoku_neighbors_free(neighbors);
}

SUITE(TEST(neighbors_match_brute_force), TEST(there_may_be_nothing_to_change),
      TEST(bad_requests_are_refused));
