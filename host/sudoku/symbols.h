/* Turns the words of a Sudoku grid into each cell's candidates. It detects the alphabet, and reads
 * clues, blanks and pencilmarks. Messages give only the cause; the caller adds the file and
 * line. */
#ifndef POLYA_SUDOKU_SYMBOLS_H
#define POLYA_SUDOKU_SYMBOLS_H

#include "sudoku/lines.h"

typedef struct {
    char symbols[POLYA_MAX_SUDOKU_SIDE + 1]; /* Empty for numbers. */
} alphabet;

polya_status alphabet_parse(fault *why, alphabet *parsed, const char *text);

/* Set in a cell of pencilmarks that has a mark before its digits. */
#define MARKED_CELL (UINT32_C(1) << 31)

/* What makes it likely that a grid was meant otherwise than it is read. */
typedef struct {
    bool is_pattern;          /* It has no clue, but x or *. */
    bool is_mask;             /* Its clues are all 1, and too many. */
    bool may_count_from_zero; /* It has 0 and another blank, and lacks the highest digit. */
    bool has_stray_group;     /* It has blanks, and the pencilmarks `group`. */
    cell_word group;
} symbol_doubts;

/* `used` is detected if it is empty. */
polya_status symbols_read(fault *why, uint32_t *puzzle, alphabet *used, symbol_doubts *doubts,
                          const cell_word *words, uint32_t side);

/* From a word for each candidate of each cell. */
polya_status symbols_read_sukaku(fault *why, uint32_t *puzzle, const cell_word *words,
                                 uint32_t side);

#endif
