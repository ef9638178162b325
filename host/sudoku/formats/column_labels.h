/* A line that labels the columns, above a grid or below it. A spreadsheet sees to its own heading,
 * unless its rows have labels too. */
#ifndef POLYA_SUDOKU_FORMATS_COLUMN_LABELS_H
#define POLYA_SUDOKU_FORMATS_COLUMN_LABELS_H

#include "sudoku/formats/lookahead.h"

/* Whether the current line is one. Over labelled rows it makes the item from them. `has_heading`
 * tells of the last grid, and is brought up to date. */
bool take_column_labels(line_window *window, bool *has_heading, grid_scan *scan, bool follows_rows);

#endif
