/* The pieces of well-known puzzles, and the notation that picks some: SET, SET=COPIES, or
 * SET:LETTERS=COPIES,LETTERS=COPIES,... in which any =COPIES may be left out. */
#ifndef POLYA_PACKING_PIECE_SETS_H
#define POLYA_PACKING_PIECE_SETS_H

#include "packing/puzzle.h"

#define SOMA_LETTERS "VLTZABP"

enum { SOMA_PIECES = 7 };

/* Soma letters, in any case. */
bool piece_set_is_letters(const char *set);

/* Whether it starts with a set's name, or with Soma letters. */
bool piece_set_is_named(const char *set);

/* Whether it is one of the names that mean a set even where a file has them. */
bool piece_set_hides_files(const char *set);

/* Appends the names of the sets, with commas. */
void piece_sets_append_names(fault *why);

/* For a set that piece_set_is_named(). */
polya_status piece_set_add(fault *why, polya_puzzle *puzzle, const char *set);

/* Reads the `length` bytes of N, MIN..MAX or any. */
polya_status copy_range_parse(fault *why, copy_range *range, const char *text, size_t length);

void soma_piece_cells(cell_list *cells, char letter);

#endif
