/* Shows the lines after the current one without taking them. One line cannot tell a label from a
 * clue, or a heading from a row, but the lines of its grid can. The window is of fixed size, so
 * time stays linear in the input. */
#ifndef POLYA_SUDOKU_FORMATS_LOOKAHEAD_H
#define POLYA_SUDOKU_FORMATS_LOOKAHEAD_H

#include "io/csv.h"
#include "sudoku/formats/scan.h"

enum { WINDOW_LINES = 64, WINDOW_LINE_BYTES = 512 };

typedef struct {
    char raw[WINDOW_LINE_BYTES];  /* Unquoted. */
    char text[WINDOW_LINE_BYTES]; /* That in ASCII, and without what stands beside it. */
    size_t beside;                /* Where 81 cells start in `raw`, after other text; or 0. */
    size_t end;                   /* The bytes of the input up to the next line. */
} window_line;

/* Starts as zeros. */
typedef struct {
    window_line lines[WINDOW_LINES];
    size_t count, besides;
    bool has_ended;
    size_t taken;      /* The lines that make up the item, from the current one on. */
    split_line row;    /* The cells of the line that was split last. */
    csv_record record; /* Its fields. */
} line_window;

/* `line` is the current one, and number 0. False if it is too long for a row. Looking ahead may
 * move it, so use the window's copy from then on. */
bool window_start(line_window *self, const char *line);

/* NULL at the end of the input or of the window, and where the lines are no rows of a grid: one is
 * too long, or several have a puzzle beside them. It waits for no later line. */
const char *window_text(line_window *self, grid_scan *scan, size_t index);

/* The first line from `index` on that is no frame, blank line or comment. */
size_t window_skip_gaps(line_window *self, grid_scan *scan, size_t index);

/* Splits free text into `row`. False unless it is a row of any length. */
bool window_split_text(line_window *self, const grid_scan *scan, const char *text);

/* Splits text into `row` at each delimiter; an empty field is an empty word. Bars may also stand at
 * both ends of a row. */
bool window_split_fields(line_window *self, const char *text, char delimiter);

/* Whether the word is empty, a blank, a clue or pencilmarks, in a grid of that side. */
bool is_plain_cell(const char *word, size_t side);

/* Whether tabs, commas or semicolons part its words. */
bool is_record(const char *text);

void window_free(line_window *self);

#endif
