/* A grid whose rows have labels, on the left, the right or both. A label looks like a cell, so it
 * is one only if the labels of all rows count on, and a whole row stands beside them. */
#ifndef POLYA_SUDOKU_FORMATS_LABELLED_ROWS_H
#define POLYA_SUDOKU_FORMATS_LABELLED_ROWS_H

#include "sudoku/formats/lookahead.h"

/* Makes the item from such a grid, and sets the window's `taken`. It starts on line `first`, which
 * is 0 unless a heading of `columns` labels stands above it. False if there is none. */
bool take_labelled_rows(line_window *window, grid_scan *scan, size_t first, size_t columns);

#endif
