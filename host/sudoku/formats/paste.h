/* What people put around a grid that they paste: labels of its rows and columns, its line of 81
 * cells beside it, or a word before its first row. Each is told by the lines that follow, and all
 * else is left as it is to the readers of tables and of text. */
#ifndef POLYA_SUDOKU_FORMATS_PASTE_H
#define POLYA_SUDOKU_FORMATS_PASTE_H

#include "sudoku/formats/lookahead.h"

enum { MOST_WAITING_LINES = 4 };

typedef struct {
    uint64_t number;
    char text[WINDOW_LINE_BYTES];
} waiting_line;

/* Starts as zeros. */
typedef struct {
    line_window window;
    uint64_t first_blank, after_blanks;       /* The numbers of the last run of blank lines. */
    bool had_heading;                         /* The last grid. */
    waiting_line waiting[MOST_WAITING_LINES]; /* They stood beside a grid, and follow it. */
    size_t waiting_count, given;
} paste_reader;

/* What came before the line. */
typedef struct {
    bool is_within_grid, follows_rows;
    bool follows_empty_rows; /* Of a table: they may be space, or the first of its grid. */
    bool is_under_header;    /* It names the columns of cells, so none of them holds labels. */
    bool has_other_columns;
} paste_place;

/* Takes the line, and perhaps more, and returns NULL. Or returns what is left of the line, in place
 * of it. */
char *paste_take_line(paste_reader *self, grid_scan *scan, char *line, paste_place place);

/* The next line that stood beside a grid, whose number it gives to the scan; or NULL. */
char *paste_next_waiting(paste_reader *self, grid_scan *scan);

/* The length of the words that lead to a puzzle, up to a colon or an equals sign; 0 if there are
 * none. Sets `names_puzzle` if one of them is a word such as "puzzle" or "grid". */
size_t lead_length(bool *names_puzzle, const char *line);

#endif
