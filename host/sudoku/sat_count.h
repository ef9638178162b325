/* Counts with CaDiCaL, for the large grids that a short search does not settle. There a search can
 * spend hours below one wrong guess, while a SAT solver learns why it was wrong. */
#ifndef POLYA_SUDOKU_SAT_COUNT_H
#define POLYA_SUDOKU_SAT_COUNT_H

#include "sudoku/solve_stage.h"

/* Whether the grid is large enough and the limit low enough, be CaDiCaL in this build or not. */
bool sat_suits(const solve_request *request);

/* Answers those of the request's `count` puzzles that are UNSETTLED, on the context's threads. */
polya_status sat_count_unsettled(polya_context *ctx, const solve_request *request, size_t count);

/* Whether grid `number` of `grids` solves the puzzle, and differs from all before it. */
bool sat_is_new_solution(box_shape box, const uint32_t *puzzle, const uint32_t *grids,
                         size_t number);

#endif
