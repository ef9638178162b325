/* The XML of OpenSudoku, through Expat. Each <game> has its cells in the attribute `data`: as 81
 * digits, or in a saved game as "version: N" and some fields a cell, between bars. */
#ifndef POLYA_SUDOKU_FORMATS_OPENSUDOKU_H
#define POLYA_SUDOKU_FORMATS_OPENSUDOKU_H

#include "sudoku/formats/scan.h"

#include <expat.h>

/* Starts as zeros. */
typedef struct {
    XML_Parser parser;
    grid_scan *scan;
    bool is_suspended, is_last_piece;
    uint64_t lines_before;
    size_t depth, bytes_since_element;
} opensudoku_reader;

/* Gives a game at most. */
void opensudoku_step(opensudoku_reader *self, grid_scan *scan);

void opensudoku_free(opensudoku_reader *self);

#endif
