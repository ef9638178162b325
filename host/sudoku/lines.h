/* The first step in reading Sudokus from text: tells whether a line is a comment, a frame, a title,
 * a row or a whole puzzle, and splits it into a word for each cell. */
#ifndef POLYA_SUDOKU_LINES_H
#define POLYA_SUDOKU_LINES_H

#include "sudoku/grid.h"

enum { WORD_SIZE = 16, MAX_WORDS = 729 };

typedef struct {
    char text[WORD_SIZE];
} cell_word;

typedef enum {
    LINE_COMMENT,
    LINE_GAP, /* Blank, or a frame. */
    LINE_TITLE,
    LINE_ROW,    /* Or something too short to be a puzzle. */
    LINE_PUZZLE, /* Or something too long to be a row. */
} line_kind;

typedef struct {
    line_kind kind;
    size_t count;   /* It may be beyond MAX_WORDS, and then only those are stored. */
    bool is_spaced; /* The words stood apart. */
    cell_word words[MAX_WORDS];
} split_line;

/* `side` is that of the grid, or 0 if it is not known. */
void line_split(split_line *split, const char *line, uint32_t side);

bool is_blank_mark(char mark);

#endif
