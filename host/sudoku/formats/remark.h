/* Collects the text that stands beside a grid, as it was typed. Each function does nothing if
 * `self` is NULL, which it is unless a caller wants remarks. */
#ifndef POLYA_SUDOKU_FORMATS_REMARK_H
#define POLYA_SUDOKU_FORMATS_REMARK_H

#include "io/csv.h"

enum { MAX_LINE_BYTES = 1 << 16 };

/* Starts as zeros. */
typedef struct {
    char text[MAX_LINE_BYTES + 2]; /* Of the current item. */
    size_t length;
    char title[MAX_LINE_BYTES + 2]; /* Of the grid that is open, or comes next. */
    char typed[MAX_LINE_BYTES + 1]; /* The current line, before it is respelled in ASCII. */
    const char *line;               /* Where its respelling lies. */
    csv_record typed_record;
} grid_remark;

void remark_clear(grid_remark *self);

/* Call it before the line is respelled. */
void remark_start_line(grid_remark *self, const char *line);

/* Undoes the respelling of a line that will be taken again, and returns it. */
char *remark_restore_line(const grid_remark *self, char *line);

/* These add the text before and after some cells of that line, without the marks that part it from
 * them. */
void remark_add_before(grid_remark *self, const char *cells);
void remark_add_after(grid_remark *self, const char *end);

/* The same for the end of a text that was not respelled. */
void remark_add_typed(grid_remark *self, const char *rest);

/* Adds the fields of the line's record but those from `first` to `end`. */
void remark_add_fields(grid_remark *self, const csv_record *record, char delimiter, size_t first,
                       size_t end);

/* The current line is a title; or there is none. */
void remark_set_title(grid_remark *self, bool is_title);

void remark_free(grid_remark *self);

#endif
