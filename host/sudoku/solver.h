/* The public solver, which keeps solve_stage.h's executors open between batches. */
#ifndef POLYA_SUDOKU_SOLVER_H
#define POLYA_SUDOKU_SOLVER_H

#include "sudoku/grid.h"

box_shape solver_box(const polya_sudoku_solver *solver);

#endif
