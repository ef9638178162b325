/* Cells that were copied from a spreadsheet, after an editor or a mailer trimmed the tabs at the
 * ends of the lines. A row then stops at its last clue, and an empty row is a blank line, so only
 * the number of lines tells where the grid lies. */
#ifndef POLYA_SUDOKU_FORMATS_TRIMMED_ROWS_H
#define POLYA_SUDOKU_FORMATS_TRIMMED_ROWS_H

#include "sudoku/formats/lookahead.h"

/* Makes the item from such a grid, and sets the window's `taken`. So many blank lines came just
 * before the current one. False if there is none, as when the rows are whole. */
bool take_trimmed_rows(line_window *window, grid_scan *scan, size_t blanks_before);

#endif
