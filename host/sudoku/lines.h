/* Splits text into a word for each cell. A line of free text is also told to be a comment, a frame,
 * a title, a row or a whole puzzle. */
#ifndef POLYA_SUDOKU_LINES_H
#define POLYA_SUDOKU_LINES_H

#include "sudoku/grid.h"

#define CELL_SEPARATORS " \t\r\n|!,;:[](){}\"'"

enum { WORD_SIZE = 16, MAX_WORDS = 729, NINE_BY_NINE = 81 };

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
    size_t count;       /* It may be beyond MAX_WORDS, and then only those are stored. */
    bool is_spaced;     /* The words stood apart. */
    bool has_bad_bytes; /* Some of them are not UTF-8. */
    cell_word words[MAX_WORDS];
} split_line;

#define BAD_BYTES_CAUSE "some cells here are bytes that are not UTF-8; save the file as UTF-8"

bool line_is_comment(const char *line);

/* A blank line is one too. */
bool line_is_frame(const char *line);

/* `side` is that of the grid, or 0 if it is not known. Returns the remark after the cells. */
const char *line_split(split_line *split, const char *line, uint32_t side);

/* The same for a text that is one whole grid, perhaps of several lines. */
const char *field_split(split_line *split, const char *text);

/* Takes a frame of plain dashes as a row of blanks. False, with no change, for any other line, or
 * if no row of `side` cells is that long. */
bool line_split_dashes(split_line *split, const char *line, uint32_t side);

/* The first run of exactly 81 digits and blanks; or NULL. */
const char *find_line_of_cells(const char *text);

/* A puzzle of `count` characters. */
void line_split_cells(split_line *split, const char *cells, size_t count);

/* As programs write cells: -1, null, None and NaN become a dot, and 5.0 becomes 5. A word that is
 * too long becomes one that is no cell. */
cell_word word_of_field(const char *field);

/* For cells that a parser has told apart. An empty field is a blank. */
void split_start(split_line *split, line_kind kind);
void split_add_field(split_line *split, const char *field);

/* Adds the characters of a row, or its words if they may be numbers. */
void split_add_row(split_line *split, const char *row, bool may_have_numbers);

bool is_blank_mark(char mark);

#endif
