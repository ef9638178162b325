/* Solving Sudoku. A grid with boxes of R rows and C columns has N = R * C digits and N * N cells,
 * row by row. A puzzle gives each cell's candidates, with digit d as bit d - 1: one for a clue, all
 * for a blank, or any for pencilmarks. A solution gives each cell's digit, from 1. R and C are from
 * 2 to 5. */
#ifndef POLYA_SUDOKU_H
#define POLYA_SUDOKU_H

#include <polya/cover.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_SUDOKU_SIDE 25
#define POLYA_MAX_SUDOKU_CELLS 625

/* Holds the devices' buffers between batches. `ctx` must outlive it. */
typedef struct polya_sudoku_solver polya_sudoku_solver;

POLYA_API polya_status polya_sudoku_solver_new(polya_context *ctx, polya_sudoku_solver **solver,
                                               uint32_t box_rows, uint32_t box_columns);
POLYA_API void polya_sudoku_solver_free(polya_sudoku_solver *solver);

/* Counts the solutions of each of `count` puzzles, up to `limit`, or all if that is 0. Unless
 * `solutions` is NULL it receives, for each puzzle that has any, one of them. On failure the
 * outputs are unspecified. */
POLYA_API polya_status polya_sudoku_solve(polya_context *ctx, uint64_t *counts, uint8_t *solutions,
                                          polya_sudoku_solver *solver, const uint32_t *puzzles,
                                          size_t count, uint64_t limit);

/* For a puzzle with one solution: whether it still has only one without each of its clues. */
POLYA_API polya_status polya_sudoku_find_redundant(polya_context *ctx, bool *is_redundant,
                                                   polya_sudoku_solver *solver,
                                                   const uint32_t *puzzle);

/* Marks each clue that shares a row, column or box with an equal one, and returns how many. */
POLYA_API uint32_t polya_sudoku_find_conflicts(bool *is_in_conflict, const uint32_t *puzzle,
                                               uint32_t box_rows, uint32_t box_columns);

/* The puzzle as an exact cover problem: for listing its solutions, or for a count with checkpoints
 * and shards. The text of an option starts with its cell, from 0, and its digit: "c17 d4". */
POLYA_API polya_status polya_sudoku_to_cover(polya_context *ctx, polya_cover **cover,
                                             const uint32_t *puzzle, uint32_t box_rows,
                                             uint32_t box_columns);

/* Writes the least isomorph of a 9x9 puzzle without pencilmarks, with 0 for a blank: the least line
 * over all symmetries of the grid and all renamings of the digits. Opens no device. */
POLYA_API polya_status polya_sudoku_canonicalize(polya_context *ctx, uint8_t *digits,
                                                 const uint32_t *puzzle);

/* Counts the symmetries of the grid, of 3,359,232, that keep such a puzzle up to renaming its
 * digits. The identity is one. Unless `digits` is NULL it receives the least isomorph, at no
 * further cost. Opens no device. */
POLYA_API polya_status polya_sudoku_count_automorphisms(polya_context *ctx, uint32_t *count,
                                                        uint8_t *digits, const uint32_t *puzzle);

/* Reads puzzles in any form of docs/sudoku.md, in batches. `ctx` must outlive it. */
typedef struct polya_sudoku_reader polya_sudoku_reader;

/* From a file, or standard input for "-"; or from text. */
POLYA_API polya_status polya_sudoku_reader_open(polya_context *ctx, polya_sudoku_reader **reader,
                                                const char *path);
POLYA_API polya_status polya_sudoku_reader_open_text(polya_context *ctx,
                                                     polya_sudoku_reader **reader,
                                                     const char *text);
POLYA_API void polya_sudoku_reader_free(polya_sudoku_reader *reader);

/* These state what cannot be detected. An alphabet is the digits' symbols, with ranges: "0-9A-F".
 */
POLYA_API polya_status polya_sudoku_reader_set_box(polya_context *ctx, polya_sudoku_reader *reader,
                                                   uint32_t box_rows, uint32_t box_columns);
POLYA_API polya_status polya_sudoku_reader_set_alphabet(polya_context *ctx,
                                                        polya_sudoku_reader *reader,
                                                        const char *symbols);

/* The names of the formats of docs/sudoku.md, and then NULL. */
POLYA_API const char *const *polya_sudoku_reader_formats(void);

/* Reads only the format of that name, in place of detection. Call it before the first puzzle. */
POLYA_API polya_status polya_sudoku_reader_set_format(polya_context *ctx,
                                                      polya_sudoku_reader *reader,
                                                      const char *name);

/* For a caller that takes no pencilmarks. The candidates that a line of HoDoKu's library deletes
 * are then left in, with a notice. */
POLYA_API void polya_sudoku_reader_ignore_deletions(polya_sudoku_reader *reader);

/* Keeps what stands beside each puzzle: the rest of its line, the other fields of its record, or
 * else its title. Call it before the first puzzle. */
POLYA_API polya_status polya_sudoku_reader_keep_remarks(polya_context *ctx,
                                                        polya_sudoku_reader *reader);

/* Gives the next puzzles of one size and alphabet, as many as are there without waiting, valid
 * until the next call. At the end the count is 0. A bad puzzle gives POLYA_EINPUT in its place, and
 * reading can go on after it; the end follows any fault that it cannot. */
POLYA_API polya_status polya_sudoku_reader_next(polya_context *ctx, const uint32_t **puzzles,
                                                size_t *count, polya_sudoku_reader *reader);

/* Lengthens the last batch to as many puzzles as the solver's GPUs work on at once, if they are
 * there without waiting, and gives it anew. It may open the solver's devices. A CPU needs no more
 * than the batch has. */
POLYA_API polya_status polya_sudoku_reader_extend(polya_context *ctx, const uint32_t **puzzles,
                                                  size_t *count, polya_sudoku_reader *reader,
                                                  polya_sudoku_solver *solver);

/* Of the last batch. The alphabet is empty where digits are written as numbers. */
POLYA_API void polya_sudoku_reader_box(const polya_sudoku_reader *reader, uint32_t *box_rows,
                                       uint32_t *box_columns);
POLYA_API const char *polya_sudoku_reader_alphabet(const polya_sudoku_reader *reader);

/* How much of the input the batches so far hold, from 0 to 1; negative if that is unknown, as for a
 * pipe that is still open. */
POLYA_API double polya_sudoku_reader_progress(const polya_sudoku_reader *reader);

/* For each cell of the last batch: whether a mark stood before its pencilmarks, as in *123. */
POLYA_API const bool *polya_sudoku_reader_marks(const polya_sudoku_reader *reader);

/* The remark of a puzzle of the last batch, in UTF-8; after a bad puzzle, index 0 gives its own. It
 * is empty if there is none, or none are kept, and valid until the next call that reads. */
POLYA_API const char *polya_sudoku_reader_remark(const polya_sudoku_reader *reader, size_t index);

#ifdef __cplusplus
}
#endif

#endif
