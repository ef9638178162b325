/* Finding every puzzle of a Sudoku clue pattern; see docs/sudoku-search.md. A pattern is a byte for
 * each cell, row by row: 1 for a clue, else 0. */
#ifndef POLYA_SEARCH_H
#define POLYA_SEARCH_H

#include <polya/job.h>

#ifdef __cplusplus
extern "C" {
#endif

#define POLYA_MAX_SEARCH_CLUES 48
#define POLYA_MAX_SEARCH_PATTERNS 65536

typedef enum {
    /* A row for each pattern. Columns: puzzles and minimal, up to renaming the digits; essential
     * and essential_minimal, up to all symmetries; and pattern. */
    POLYA_SEARCH_COUNTS,
    /* Column: puzzle. The least of each essential class, pattern by pattern, in rising order. */
    POLYA_SEARCH_LIST,
    /* Column: essential. One integer, the sum over the patterns. */
    POLYA_SEARCH_ESSENTIAL,
} polya_search_question;

/* Searches `count` patterns, which lie end to end, on a grid of at most 9x9 cells. Methods:
 * "cheaper", which chooses for each pattern between "fillings" and "crosses". */
POLYA_API polya_status polya_search_job_new(polya_context *ctx, polya_job **job,
                                            const uint8_t *patterns, size_t count,
                                            uint32_t box_rows, uint32_t box_columns,
                                            polya_search_question question);

/* Tells in a moment whether a pattern is sure to have no puzzle, and so costs a job nothing. It
 * refuses a pattern that no job takes. */
POLYA_API polya_status polya_search_screen(polya_context *ctx, bool *is_hopeless,
                                           const uint8_t *pattern, uint32_t box_rows,
                                           uint32_t box_columns);

#ifdef __cplusplus
}
#endif

#endif
