/* One search of solve_sudoku.cl, in the form that a CPU runs. It ends too soon for restarts and
 * probes to pay, so it has none. */
#include "sudoku/host_search.h"

#include "common/opencl_c.h"

#define HAS_VECTOR_REGISTERS
#include "sudoku/singles_rules.h"

#include <assert.h>
#include <stdlib.h>

/* Of one cell in a sweep, and in the choice and the copy of a guess. */
enum { SWEEP_WORK = 3, GUESS_WORK = 4 };

/* Tries the chosen cell's least candidate, and leaves the others in `branch`. */
static void guess(sudoku_board *board, uint *branch, size_t cells)
{
    const uint cell = board->choice & CELL_MASK;
    memcpy(branch, board->cells, cells * sizeof *branch);
    board->cells[cell] &= -board->cells[cell];
    branch[cell] ^= board->cells[cell];
}

/* Each guess fills a cell, so `stack` needs room for as many grids as there are cells. */
static uint64_t search(sudoku_board *board, uint *stack, uint8_t *solution,
                       const solve_request *request, int64_t *work_left)
{
    const uint side = grid_side(request->box);
    const size_t cells = grid_cells(request->box);
    uint64_t found = 0;
    uint32_t dead_ends = 0;
    for (size_t depth = 0; *work_left > 0;) {
        board->result = GRID_AT_REST;
        board->choice = UINT_MAX;
        *work_left -= (int64_t)sweep_units(board, side) * side * SWEEP_WORK;
        const bool is_dead = board->result == GRID_DEAD;
        if (!is_dead)
            choose_cell(board, side);
        if (board->choice != UINT_MAX) {
            guess(board, stack + depth++ * cells, cells);
            *work_left -= (int64_t)cells * GUESS_WORK;
            continue;
        }
        if (!is_dead && found++ == 0 && solution)
            for (size_t cell = 0; cell < cells; cell++)
                solution[cell] = (uint8_t)(1 + lowest(board->cells[cell]));
        if (depth == 0 || found == request->limit)
            return found;
        if (is_dead && ++dead_ends == request->most_setbacks)
            break;
        memcpy(board->cells, stack + --depth * cells, cells * sizeof *stack);
    }
    return UNSETTLED;
}

void host_search_singles(const solve_request *request, size_t index, int64_t *work_left)
{
    const uint side = grid_side(request->box);
    const size_t cells = grid_cells(request->box);
    assert(side > 0);
    uint *stack = malloc(cells * cells * sizeof *stack);
    sudoku_board board = {0};
    lay_out_units(&board, request->box.rows, request->box.columns);
    for (uint unit = 0; unit < 3 * side; unit++)
        board.blame[unit] = 1;
    for (size_t cell = 0; cell < cells; cell++)
        board.cells[cell] = request->puzzles[index * cells + cell] & all_digits(side);
    uint8_t *solution = request->solutions ? request->solutions + index * cells : NULL;
    request->counts[index] =
        stack ? search(&board, stack, solution, request, work_left) : UNSETTLED;
    free(stack);
}
