/* Sudoku grids as text. A sukaku is a line that gives every candidate of every cell. Each function
 * returns the end of what it wrote, without a terminator. */
#ifndef POLYA_CLI_SUDOKU_SUDOKU_TEXT_H
#define POLYA_CLI_SUDOKU_SUDOKU_TEXT_H

#include <polya/sudoku.h>

enum { LONGEST_GRID_TEXT = 1 << 14 };

typedef struct {
    uint32_t box_rows, box_columns, side, cells;
    const char *alphabet; /* Empty for numbers. */
} grid_style;

/* Whether each cell is a clue or a blank. */
bool has_only_clues(const grid_style *style, const uint32_t *puzzle);

/* A blank is 0. */
char *format_line(char *to, const grid_style *style, const uint8_t *digits);
char *format_frame(char *to, const grid_style *style, const uint8_t *digits);

/* A line, in which each cell that is not a clue is blank. */
char *format_clues(char *to, const grid_style *style, const uint32_t *puzzle);

char *format_sukaku(char *to, const grid_style *style, const uint32_t *puzzle);

/* A line, or a sukaku if it has pencilmarks. */
char *format_puzzle(char *to, const grid_style *style, const uint32_t *puzzle);

/* Of a 9x9 grid, in a frame. The digits in `renamed` are written as the last letters. */
char *format_pencilmarks(char *to, const uint32_t *puzzle, uint32_t renamed);

#endif
