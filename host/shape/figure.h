/* Figures drawn in text: as layers one below the other, or side by side in Bundgaard's notation.
 * A cell's coordinates are its column, row and layer, from 0. With the top layer first, as seen
 * from above, that keeps the figure's handedness. */
#ifndef POLYA_SHAPE_FIGURE_H
#define POLYA_SHAPE_FIGURE_H

#include "shape/record.h"

enum { MAX_FIGURE_BYTES = 1 << 20 };

typedef struct {
    cell_list shape;
    char marks[POLYA_MAX_SHAPE_CELLS];     /* Each cell's character; '*' for one beyond ASCII. */
    uint32_t lines[POLYA_MAX_SHAPE_CELLS]; /* Where it stands in the text, from 1. */
    bool is_bundgaard;
} figure;

/* `name` is for messages. Refuses a figure with no cell. */
polya_status figure_parse(fault *why, figure *read, const char *text, const char *name);

/* Writes layers, with a mark for each cell, or `*` for all if `marks` is NULL. The cells lie in the
 * corner of their box. Returns false when memory runs out. */
bool figure_write(FILE *to, const cell_list *shape, const char *marks);

#endif
