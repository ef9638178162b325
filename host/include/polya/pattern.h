/* Sudoku clue patterns: sets of cells, up to the symmetries of the grid. See docs/patterns.md for
 * the definitions and limits. A pattern is a byte for each cell, row by row: 1 for a clue, else 0.
 */
#ifndef POLYA_PATTERN_H
#define POLYA_PATTERN_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Counts the patterns on a grid of `bands` bands of `rows` rows and `stacks` stacks of `columns`
 * columns, with at most POLYA_MAX_DEGREE cells. The 9x9 grid is 3, 3, 3, 3 and one of its bands
 * is 1, 3, 3, 3. Column: patterns. Methods: those of polya_orbit_job_new(), and "orderly", which
 * generates each pattern. Settings that do not combine are refused when the job runs. */
POLYA_API polya_status polya_pattern_job_new(polya_context *ctx, polya_job **job, uint32_t bands,
                                             uint32_t rows, uint32_t stacks, uint32_t columns);

/* Transposition is a symmetry, by default, wherever rows and columns have the same structure. */
POLYA_API polya_status polya_pattern_job_set_transpose(polya_context *ctx, polya_job *job,
                                                       bool allowed);

typedef enum {
    POLYA_PATTERNS_TOTAL,
    POLYA_PATTERNS_BY_CLUES, /* Columns: clues, patterns. */
    POLYA_PATTERNS_BY_MAP,   /* Columns: map, patterns; for a 9x9 grid's band, valid, invalid. */
    POLYA_PATTERNS_BY_CLASS, /* Columns: as for POLYA_GRIDS_BY_CLASS. */
} polya_pattern_table;

POLYA_API polya_status polya_pattern_job_set_table(polya_context *ctx, polya_job *job,
                                                   polya_pattern_table table);

/* Each of the next six restricts the patterns further. */
POLYA_API polya_status polya_pattern_job_set_clues(polya_context *ctx, polya_job *job,
                                                   uint32_t clues);

/* From `least` to `most` clues. This and the last replace each other, and a range of one number
 * makes the same job as that number. */
POLYA_API polya_status polya_pattern_job_set_clue_range(polya_context *ctx, polya_job *job,
                                                        uint32_t least, uint32_t most);

/* The clues in each box, row by row, up to the symmetries. */
POLYA_API polya_status polya_pattern_job_set_map(polya_context *ctx, polya_job *job,
                                                 const uint32_t *map, size_t boxes);

/* For a band of the 9x9 grid: its clues can determine it, if the other bands are given. */
POLYA_API polya_status polya_pattern_job_set_valid(polya_context *ctx, polya_job *job,
                                                   bool required);
POLYA_API polya_status polya_pattern_job_set_no_full_unit(polya_context *ctx, polya_job *job,
                                                          bool required);

/* Some image has it: "rotation-180", "rotation-90", "diagonal", "both-diagonals", "mirror",
 * "both-mirrors" or "dihedral". */
POLYA_API polya_status polya_pattern_job_set_symmetry(polya_context *ctx, polya_job *job,
                                                      const char *name);

/* The rest is for grids of at most nine rows and columns. */
#define POLYA_MAX_PATTERN_CELLS 81

/* The canonical form of each orbit; or, with a symmetry, its least image that has it. */
typedef struct polya_pattern_list polya_pattern_list;

/* Lists what `job` counts. If the job is a shard, so is the list. It uses every chosen device, and
 * `ctx` must outlive it. */
POLYA_API polya_status polya_pattern_list_open(polya_context *ctx, polya_pattern_list **list,
                                               const polya_job *job);
POLYA_API void polya_pattern_list_free(polya_pattern_list *list);

/* The length of the whole list; NULL with a symmetry, where only listing tells. */
POLYA_API mpz_srcptr polya_pattern_list_total(const polya_pattern_list *list);

/* Valid until the next call; NULL at the end. A whole list that ends at another length than its
 * total gives POLYA_ECHECK. */
POLYA_API polya_status polya_pattern_list_next(polya_context *ctx, const uint8_t **pattern,
                                               polya_pattern_list *list);

/* Writes the least image. `grid` has the four numbers of polya_pattern_job_new(). Opens no device.
 */
POLYA_API polya_status polya_pattern_canonicalize(polya_context *ctx, uint8_t *least,
                                                  const uint8_t *pattern, const uint32_t grid[4],
                                                  bool may_transpose);

/* Reads lines, frames and puzzles. `ctx` must outlive it. */
typedef struct polya_pattern_reader polya_pattern_reader;

/* From a file, or standard input for "-"; or from text. `grid` is NULL to have it detected. */
POLYA_API polya_status polya_pattern_reader_open(polya_context *ctx, polya_pattern_reader **reader,
                                                 const char *path, const uint32_t grid[4]);
POLYA_API polya_status polya_pattern_reader_open_text(polya_context *ctx,
                                                      polya_pattern_reader **reader,
                                                      const char *text, const uint32_t grid[4]);
POLYA_API void polya_pattern_reader_free(polya_pattern_reader *reader);

/* The names of the formats of docs/patterns.md, and then NULL. */
POLYA_API const char *const *polya_pattern_reader_formats(void);

/* Reads only the format of that name, in place of detection. Call it before the first pattern. */
POLYA_API polya_status polya_pattern_reader_set_format(polya_context *ctx,
                                                       polya_pattern_reader *reader,
                                                       const char *name);

/* Gives a pattern, valid until the next call, and its grid; NULL at the end. A bad one gives
 * POLYA_EINPUT in its place, and reading can go on after it. */
POLYA_API polya_status polya_pattern_reader_next(polya_context *ctx, const uint8_t **pattern,
                                                 uint32_t grid[4], polya_pattern_reader *reader);

#ifdef __cplusplus
}
#endif

#endif
