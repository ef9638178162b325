/* Counts the plain rows that come next, as text or as fields, to tell whether a grid needs the line
 * before them. */
#ifndef POLYA_SUDOKU_FORMATS_ROWS_AHEAD_H
#define POLYA_SUDOKU_FORMATS_ROWS_AHEAD_H

#include "sudoku/formats/lookahead.h"

/* The rows of one length that come next. */
typedef struct {
    size_t count, end; /* `end` is the line after the last. */
    size_t band;       /* The rows between gaps; or 0. */
    bool has_digit;
    bool has_column_number; /* Some clue is the number of its column. */
} rows_ahead;

/* Leaves its cells in the window. */
bool is_row_of(line_window *window, const grid_scan *scan, const char *text, size_t side);

/* Counts up to `side` rows from line `first` on, as long as their gaps fit one grid. */
rows_ahead count_rows_ahead(line_window *window, grid_scan *scan, size_t first, size_t side);

/* The row that goes on after these, as the next of a grid would; or NULL. */
const char *row_after(line_window *window, grid_scan *scan, rows_ahead rows, size_t side);

#endif
