/* An SVG page, built from the inside out. A collage is a list of panels, each drawn from its own
 * top left corner. Laid out in a grid, it becomes one panel of another collage, or the page.
 * All numbers are whole, so no locale changes them. */
#ifndef POLYA_SHAPE_PICTURE_COLLAGE_H
#define POLYA_SHAPE_PICTURE_COLLAGE_H

#include "base/fault.h"

#include <stdio.h>

#define INK "#1f2933"
#define PALE_INK "#9aa5b1"

/* The side of a cell, and the widths of the lines within a piece and round it. */
enum { CELL_SIDE = 100, THIN_LINE = 2, THICK_LINE = 10 };

typedef struct {
    size_t end; /* Of its SVG, in the collage's text. */
    int64_t width, height;
} panel;

/* Starts as zeros. If memory runs out, that is passed on, and reported with the page. */
typedef struct {
    char *text;
    size_t length, text_capacity;
    panel *panels;
    size_t count, capacity;
    bool is_out_of_memory;
} collage;

/* Adds SVG to the panel in hand. */
__attribute__((format(printf, 2, 3))) void collage_print(collage *self, const char *format, ...);

void collage_end_panel(collage *self, int64_t width, int64_t height);

/* The columns of a grid that is at most `width` wide, if any is, and whose rows are evenly full. */
size_t collage_columns_within(const collage *self, int64_t width, int gap);

/* The same for a grid that has roughly the proportions of a screen. */
size_t collage_columns_for_screen(const collage *self, int gap);

/* Makes `parts`, in a grid, the next panel of `whole`, and clears it. Returns the grid's width. */
int64_t collage_nest(collage *whole, collage *parts, size_t columns, int gap);

/* Writes the panels as a page if there are any, and `status`, that of the work so far, is POLYA_OK.
 * Clears the collage either way. */
polya_status collage_finish(fault *why, FILE *to, const char *name, collage *page, int gap,
                            polya_status status);

#endif
