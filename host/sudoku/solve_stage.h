/* The stage that solves Sudokus. Task t counts the solutions of puzzle t of a request, and stores
 * the answer there itself, so it writes no record. */
#ifndef POLYA_SUDOKU_SOLVE_STAGE_H
#define POLYA_SUDOKU_SOLVE_STAGE_H

#include "job/launch/record_stream.h"
#include "sudoku/grid.h"

/* In place of the count of a puzzle on which a short search has given up. */
#define UNSETTLED UINT64_MAX

/* The arguments of polya_sudoku_solve(). They may change while no task is under way, but for `box`.
 */
typedef struct {
    box_shape box;
    const uint32_t *puzzles;
    uint64_t limit; /* At least 1. */
    uint64_t *counts;
    uint8_t *solutions;
    uint32_t most_setbacks; /* After which a search gives up, or 0; see sudoku_layout.h. */
    size_t *gpu_puzzles;    /* Each GPU's executor adds how many it takes at once, as it opens. */
} solve_request;

/* With no tasks yet; see record_stream_run(). `request` must outlive it. */
list_plan solve_list_plan(solve_request *request);

#endif
