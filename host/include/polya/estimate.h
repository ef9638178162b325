/* Estimates of the number of minimal Sudoku puzzles: those with one solution, of which no clue can
 * go. See docs/sudoku-estimates.md for the methods and limits. */
#ifndef POLYA_ESTIMATE_H
#define POLYA_ESTIMATE_H

#include <polya/table.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_sudoku_estimate polya_sudoku_estimate;

/* For boxes of 2x2, 2x3, 2x4 and 3x3, either way round. It asks for all minimal puzzles, and for
 * those of each number of clues. */
POLYA_API polya_status polya_sudoku_estimate_new(polya_context *ctx,
                                                 polya_sudoku_estimate **request, uint32_t box_rows,
                                                 uint32_t box_columns, uint64_t seed);
POLYA_API void polya_sudoku_estimate_free(polya_sudoku_estimate *request);

/* Either of these two replaces the other. A pattern is as in pattern.h. Both are for up to 40
 * clues, and for at least 17 on a 9x9 grid. */
POLYA_API polya_status polya_sudoku_estimate_set_clues(polya_context *ctx,
                                                       polya_sudoku_estimate *request,
                                                       uint32_t clues);
POLYA_API polya_status polya_sudoku_estimate_set_pattern(polya_context *ctx,
                                                         polya_sudoku_estimate *request,
                                                         const uint8_t *pattern);

/* When to stop; again either replaces the other. The default is a relative standard error of 0.02,
 * in the first row. */
POLYA_API polya_status polya_sudoku_estimate_set_error(polya_context *ctx,
                                                       polya_sudoku_estimate *request,
                                                       double error);
POLYA_API polya_status polya_sudoku_estimate_set_samples(polya_context *ctx,
                                                         polya_sudoku_estimate *request,
                                                         uint64_t samples);

/* The table depends only on the request. Columns: quantity, clues, value, standard_error, samples.
 * Quantities: minimal_puzzles, per_grid and per_pattern. If it is to stop at an error, and its
 * samples meet no puzzle, it gives up with POLYA_ELIMIT. */
POLYA_API polya_status polya_sudoku_estimate_run(polya_context *ctx, polya_table **result,
                                                 const polya_sudoku_estimate *request);

#ifdef __cplusplus
}
#endif

#endif
