/* The names that people give to rows and columns: 1, A, r1, c1 or Row 1, with or without a dot, a
 * colon or a bracket after them. */
#ifndef POLYA_SUDOKU_FORMATS_LABELS_H
#define POLYA_SUDOKU_FORMATS_LABELS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { LABEL_NUMBER, LABEL_LETTER, LABEL_NAMED } label_kind;

typedef struct {
    label_kind kind;
    unsigned value; /* A is 1. */
} grid_label;

/* Starts as zeros. */
typedef struct {
    size_t count;
    grid_label first, last;
} label_run;

/* Returns the length of the label that starts the text; 0 if none does. */
size_t label_read(grid_label *label, const char *text);

/* Adds the label if it goes on with the run. Labels count up from 0, 1 or A, where I may be left
 * out, or down from `side`. */
bool label_run_add(label_run *run, grid_label label, size_t side);

/* The labels of a line that does nothing but count columns upwards; none for any other line. */
label_run labels_of_heading(const char *line);

#endif
