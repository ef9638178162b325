/* Time: 1 s */
#include "generate/naive_puzzles.h"
#include "support/harness.h"

#include <string.h>

enum { BATCH = 6 };

static void minimize(uint8_t *digits, uint64_t *counts, const test_puzzle *puzzles, size_t count,
                     uint64_t seed)
{
    static uint32_t packed[BATCH * POLYA_MAX_SUDOKU_CELLS];
    const size_t side = (size_t)puzzles->box_rows * puzzles->box_columns;
    for (size_t i = 0; i < count; i++)
        memcpy(packed + i * side * side, puzzles[i].cells, side * side * sizeof *packed);
    polya_sudoku_solver *solver = NULL;
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, puzzles->box_rows, puzzles->box_columns));
    REQUIRE_OK(polya_sudoku_minimize(ctx, digits, counts, solver, packed, count, seed));
    polya_sudoku_solver_free(solver);
}

/* The puzzles have from two fifths of their cells to all, so some have several solutions. */
static void minimal_puzzles_lie_within_unique_ones(void)
{
    static const uint32_t boxes[][2] = {{2, 2}, {3, 2}, {2, 4}, {3, 3}};
    for (size_t size = 0; size < LENGTH(boxes); size++) {
        const uint32_t *box = boxes[size];
        const size_t cells = (size_t)box[0] * box[1] * box[0] * box[1];
        test_puzzle puzzles[BATCH];
        for (uint32_t i = 0; i < BATCH; i++)
            puzzles[i] = random_puzzle(box[0], box[1], 40 + 12 * i);
        uint8_t digits[BATCH * 81];
        uint64_t counts[BATCH];
        minimize(digits, counts, puzzles, BATCH, random_below(1000));
        for (size_t i = 0; i < BATCH; i++) {
            const test_puzzle within = puzzle_of_digits(box[0], box[1], digits + i * cells);
            CU_ASSERT_EQUAL(counts[i], naive_is_unique(&puzzles[i]) ? 1 : 2);
            CU_ASSERT(counts[i] > 1 || naive_is_minimal(&within));
            for (size_t cell = 0; cell < cells; cell++)
                CU_ASSERT(within.cells[cell] == puzzles[i].cells[cell] ||
                          (counts[i] == 1 && digits[i * cells + cell] == 0));
        }
    }
}

static void the_result_depends_on_the_seed_and_not_on_the_batch(void)
{
    const test_puzzle puzzles[] = {random_puzzle(3, 3, 100), random_puzzle(3, 3, 100)};
    uint8_t together[2 * 81];
    uint8_t alone[81];
    uint64_t counts[2];
    minimize(together, counts, puzzles, 2, 7);
    minimize(alone, counts, puzzles + 1, 1, 7);
    CU_ASSERT_EQUAL(memcmp(together + 81, alone, 81), 0);
    minimize(alone, counts, puzzles + 1, 1, 8);
    CU_ASSERT_NOT_EQUAL(memcmp(together + 81, alone, 81), 0);
}

static void pencilmarks_and_conflicts_keep_their_clues(void)
{
    test_puzzle puzzles[] = {random_puzzle(2, 2, 100), random_puzzle(2, 2, 100)};
    puzzles[0].cells[0] |= puzzles[0].cells[1];
    puzzles[1].cells[0] = puzzles[1].cells[1];
    uint8_t digits[2 * 16];
    uint64_t counts[2];
    minimize(digits, counts, puzzles, 2, 1);
    CU_ASSERT(counts[0] == 1 && counts[1] == 0);
    CU_ASSERT(digits[0] == 0 && !memchr(digits + 1, 0, sizeof digits - 1));
}

SUITE(TEST(minimal_puzzles_lie_within_unique_ones),
      TEST(the_result_depends_on_the_seed_and_not_on_the_batch),
      TEST(pencilmarks_and_conflicts_keep_their_clues));
