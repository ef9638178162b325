/* The public solver. A batch goes to host_search.h while that is the sooner way, then to the
 * executors of solve_stage.h, which stay open between batches, and what is left to sat_count.h. */
#ifndef POLYA_SUDOKU_SOLVER_H
#define POLYA_SUDOKU_SOLVER_H

#include "sudoku/grid.h"

box_shape solver_box(const polya_sudoku_solver *solver);

/* Opens the devices, and tells how many puzzles the GPUs among them take at once. */
polya_status solver_gpu_puzzles(size_t *count, polya_sudoku_solver *solver);

#endif
