/* The characters that draw pieces. A piece whose name is one letter or digit, of any script, is
 * drawn with that. Any other gets a letter that no piece has, and so does each further copy. */
#ifndef POLYA_PACKING_PIECE_NAMES_H
#define POLYA_PACKING_PIECE_NAMES_H

#include "packing/puzzle.h"

#define PIECE_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@"

/* For a piece that would otherwise touch one of its letter, once letters are used twice. */
#define RESERVE_LETTERS "$%&=?^~!"

enum { SPARE_LETTERS_SIZE = sizeof PIECE_LETTERS + sizeof RESERVE_LETTERS };

/* Refuses one that is too long, or not UTF-8. */
polya_status piece_name_check(fault *why, const char *name);

/* The character that a name is, if it can draw a piece; else 0. */
uint32_t piece_name_as_mark(const char *name);

/* For a new shape: the name itself if that is a letter that no shape has, or else the first such.
 */
char puzzle_free_letter(const polya_puzzle *puzzle, const char *name);

/* Gives the listed pieces their marks, after one was added. */
void puzzle_mark_pieces(polya_puzzle *puzzle);

bool puzzle_has_mark(const polya_puzzle *puzzle, uint32_t mark);

/* Writes the letters that no shape has, in the order in which further copies take them, and returns
 * how many. The last of PIECE_LETTERS is always among them. */
size_t puzzle_spare_letters(char letters[SPARE_LETTERS_SIZE], const polya_puzzle *puzzle);

#endif
