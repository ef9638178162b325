/* Counting Sudoku clue patterns: sets of cells, up to the symmetries of the grid. */
#ifndef POLYA_PATTERN_H
#define POLYA_PATTERN_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Counts the patterns on a grid of `bands` bands of `rows` rows and `stacks` stacks of `columns`
 * columns, with at most POLYA_MAX_DEGREE cells. The 9x9 grid is 3, 3, 3, 3 and one of its bands
 * is 1, 3, 3, 3. Column: patterns. Methods: as for polya_orbit_job_new(). */
POLYA_API polya_status polya_pattern_job_new(polya_context *ctx, polya_job **job, uint32_t bands,
                                             uint32_t rows, uint32_t stacks, uint32_t columns);

/* Transposition is a symmetry, by default, wherever rows and columns have the same structure. */
POLYA_API polya_status polya_pattern_job_set_transpose(polya_context *ctx, polya_job *job,
                                                       bool allowed);

#ifdef __cplusplus
}
#endif

#endif
