/* Minimizing puzzles of any size, with the solver. A clue that is needed stays so as others go, so
 * one test of each is enough. All puzzles have their next clue tested in one batch, a wave. */
#include "generate/metered_solve.h"
#include "sudoku/solver.h"

#include "common/random.h"

#include <polya/generate.h>

#include <math.h>
#include <stdlib.h>

typedef struct {
    uint64_t random;
    size_t untried;      /* Of its clues. */
    uint16_t *cell_list; /* Those, and then the one that is being tested. */
    uint8_t *digits;
} shrinking_puzzle;

typedef struct {
    uint32_t cells, blank;
    shrinking_puzzle *puzzles; /* Those with an untried clue. */
    size_t count;
    uint16_t *cell_lists;
    uint32_t *tests;
    uint64_t *test_counts;
} minimizer;

/* Writes the puzzle's clues, and lists it if it may lose some. */
static void enter_puzzle(minimizer *self, uint8_t *digits, const uint32_t *puzzle, bool is_unique,
                         uint64_t seed)
{
    shrinking_puzzle next = {seed, 0, self->cell_lists + self->count * self->cells, digits};
    bool has_pencilmarks = false;
    for (uint32_t cell = 0; cell < self->cells; cell++) {
        const uint32_t set = puzzle[cell] & self->blank;
        digits[cell] = (uint8_t)(is_clue(set) ? 1 + __builtin_ctz(set) : 0);
        has_pencilmarks |= !is_clue(set) && set != self->blank;
        next.random = random_stream(next.random, digits[cell]);
        if (is_clue(set))
            next.cell_list[next.untried++] = (uint16_t)cell;
    }
    if (is_unique && !has_pencilmarks)
        self->puzzles[self->count++] = next;
}

/* A clue is needed if there is a solution with another digit in its place. */
static void write_next_test(uint32_t *test, const minimizer *self, shrinking_puzzle *of)
{
    const uint32_t drawn =
        random_take(&(uint64_t){random_next(&of->random)}, (uint32_t)of->untried--);
    const uint16_t tested = of->cell_list[drawn];
    of->cell_list[drawn] = of->cell_list[of->untried];
    of->cell_list[of->untried] = tested;
    for (uint32_t cell = 0; cell < self->cells; cell++)
        test[cell] = of->digits[cell] ? 1U << (of->digits[cell] - 1) : self->blank;
    test[tested] ^= self->blank;
}

static polya_status test_next_clues(minimizer *self, meter *waves, polya_sudoku_solver *solver)
{
    const size_t count = self->count;
    for (size_t i = 0; i < count; i++)
        write_next_test(self->tests + i * self->cells, self, &self->puzzles[i]);
    const polya_status status =
        metered_solve(waves, waves->done + 1, self->test_counts, solver, self->tests, count, 1);
    self->count = 0;
    for (size_t i = 0; status == POLYA_OK && i < count; i++) {
        const shrinking_puzzle tested = self->puzzles[i];
        if (self->test_counts[i] == 0)
            tested.digits[tested.cell_list[tested.untried]] = 0;
        if (tested.untried > 0)
            self->puzzles[self->count++] = tested;
    }
    return status;
}

polya_status polya_sudoku_minimize(polya_context *ctx, uint8_t *digits, uint64_t *counts,
                                   polya_sudoku_solver *solver, const uint32_t *puzzles,
                                   size_t count, uint64_t seed)
{
    if (count == 0)
        return POLYA_OK;
    const box_shape box = solver_box(solver);
    const size_t cells = grid_cells(box);
    minimizer self = {.cells = grid_cells(box),
                      .blank = all_digits(grid_side(box)),
                      .puzzles = calloc(count, sizeof *self.puzzles),
                      .cell_lists = calloc(count, cells * sizeof *self.cell_lists),
                      .tests = calloc(count, cells * sizeof *self.tests),
                      .test_counts = calloc(count, sizeof *self.test_counts)};
    meter waves = meter_start(ctx, 1);
    polya_status status = self.puzzles && self.cell_lists && self.tests && self.test_counts
                              ? metered_solve(&waves, 0, counts, solver, puzzles, count, 2)
                              : OUT_OF_MEMORY(&ctx->why);
    for (size_t i = 0; status == POLYA_OK && i < count; i++)
        enter_puzzle(&self, digits + i * cells, puzzles + i * cells, counts[i] == 1, seed);
    for (size_t i = 0; i < self.count; i++)
        waves.steps = fmax(waves.steps, (double)self.puzzles[i].untried);
    while (status == POLYA_OK && self.count > 0)
        status = test_next_clues(&self, &waves, solver);
    if (status == POLYA_OK)
        meter_finish(&waves);
    free(self.puzzles);
    free(self.cell_lists);
    free(self.tests);
    free(self.test_counts);
    return status;
}
