/* Making Sudoku puzzles: at random, within a puzzle, and near one. See docs/sudoku-generating.md.
 * Puzzles come in as in sudoku.h, and go out as a digit for each cell, with 0 for a blank. Every
 * result is the same on any devices. */
#ifndef POLYA_GENERATE_H
#define POLYA_GENERATE_H

#include <polya/sudoku.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Makes `count` random puzzles with one solution, of up to 9x9 cells. By default they are minimal,
 * and biased towards few clues. A greater count gives the same ones first. `ctx` must outlive it.
 */
typedef struct polya_sudoku_generator polya_sudoku_generator;

POLYA_API polya_status polya_sudoku_generator_new(polya_context *ctx,
                                                  polya_sudoku_generator **generator,
                                                  uint32_t box_rows, uint32_t box_columns,
                                                  uint64_t count, uint64_t seed);
POLYA_API void polya_sudoku_generator_free(polya_sudoku_generator *generator);

/* Call these before the first puzzle. Each refuses what is known to be impossible. A symmetry has a
 * name of polya_pattern_job_set_symmetry(). A pattern is as in pattern.h, and excludes the other
 * two. */
POLYA_API polya_status polya_sudoku_generator_set_clues(polya_context *ctx,
                                                        polya_sudoku_generator *generator,
                                                        uint32_t clues);
POLYA_API polya_status polya_sudoku_generator_set_symmetry(polya_context *ctx,
                                                           polya_sudoku_generator *generator,
                                                           const char *name);
POLYA_API polya_status polya_sudoku_generator_set_pattern(polya_context *ctx,
                                                          polya_sudoku_generator *generator,
                                                          const uint8_t *pattern);

/* With a number of clues, the puzzles then need not be minimal. Without it, the first puzzle is
 * refused if minimal ones are too rare: from 33 clues on a 9x9 grid. */
POLYA_API polya_status polya_sudoku_generator_allow_redundant(polya_context *ctx,
                                                              polya_sudoku_generator *generator);

/* Valid until the next call; NULL at the end. Gives up with POLYA_ELIMIT if too many attempts fail.
 * A failure sticks. */
POLYA_API polya_status polya_sudoku_generator_next(polya_context *ctx, const uint8_t **digits,
                                                   polya_sudoku_generator *generator);

/* Writes a minimal puzzle within each of `count` puzzles, of any size that the solver takes. Clues
 * are tried in an order that follows from the seed and the puzzle. `counts` receives the solutions
 * of each: 0, 1, or 2 for several. Only a puzzle with one, and without pencilmarks, loses clues. */
POLYA_API polya_status polya_sudoku_minimize(polya_context *ctx, uint8_t *digits, uint64_t *counts,
                                             polya_sudoku_solver *solver, const uint32_t *puzzles,
                                             size_t count, uint64_t seed);

#define POLYA_MAX_CHANGED_CLUES 3

/* Lists the 9x9 puzzles with one solution that lack exactly `removed` clues of a given puzzle, and
 * have `added` others. It gives the first of each class of isomorphs, over all the given puzzles,
 * and so keeps all classes in memory. `ctx` must outlive it. */
typedef struct polya_sudoku_neighbors polya_sudoku_neighbors;

POLYA_API polya_status polya_sudoku_neighbors_new(polya_context *ctx,
                                                  polya_sudoku_neighbors **neighbors,
                                                  uint32_t removed, uint32_t added);
POLYA_API void polya_sudoku_neighbors_free(polya_sudoku_neighbors *neighbors);

/* Turns to another puzzle. It may have any number of solutions, but no pencilmarks. */
POLYA_API polya_status polya_sudoku_neighbors_start(polya_context *ctx,
                                                    polya_sudoku_neighbors *neighbors,
                                                    const uint32_t *puzzle);

/* Valid until the next call; NULL after the last of this puzzle, or after a failure. */
POLYA_API polya_status polya_sudoku_neighbors_next(polya_context *ctx, const uint8_t **digits,
                                                   polya_sudoku_neighbors *neighbors);

#ifdef __cplusplus
}
#endif

#endif
