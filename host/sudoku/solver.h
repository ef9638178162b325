/* The public solver, which keeps solve_stage.h's executors open between batches. */
#ifndef POLYA_SUDOKU_SOLVER_H
#define POLYA_SUDOKU_SOLVER_H

#include "job/plan.h"
#include "sudoku/grid.h"

box_shape solver_box(const polya_sudoku_solver *solver);

/* It has only known answers. Long counts of one puzzle are jobs on exact covers. */
extern const job_kind sudoku_kind;

#endif
