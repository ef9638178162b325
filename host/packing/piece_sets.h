/* The pieces of well-known puzzles. */
#ifndef POLYA_PACKING_PIECE_SETS_H
#define POLYA_PACKING_PIECE_SETS_H

#include "packing/puzzle.h"

#define SOMA_LETTERS "VLTZABP"

enum { SOMA_PIECES = 7 };

/* Soma letters, in any case. */
bool piece_set_is_letters(const char *set);

polya_status piece_set_add(fault *why, polya_puzzle *puzzle, const char *set);

void soma_piece_cells(cell_list *cells, char letter);

#endif
