/* Figures drawn in text: as layers one below the other, or side by side in Bundgaard's notation.
 * A cell's coordinates are its column, row and layer, from 0. With the top layer first, as seen
 * from above, that keeps the figure's handedness. */
#ifndef POLYA_SHAPE_FIGURE_H
#define POLYA_SHAPE_FIGURE_H

#include "shape/record.h"

enum { MAX_FIGURE_BYTES = 1 << 20 };

/* What starts each figure of a list of packings, before its number. */
#define FIGURE_HEADING "# solution "

typedef struct {
    cell_list shape;
    uint32_t marks[POLYA_MAX_SHAPE_CELLS]; /* Each cell's character. */
    uint32_t lines[POLYA_MAX_SHAPE_CELLS]; /* Where it stands in the text, from 1. */
    bool is_bundgaard;
    /* The first line on which a comment ends a layer, and on which one touches a cell; or 0. */
    uint32_t parting_comment, touching_comment;
} figure;

typedef struct {
    const char *name;          /* For messages. */
    polya_shapes_format style; /* Layers, or one of their variants. */
    const char *rest;
    uint32_t lines_read;
    bool has_headings;
} figure_text;

/* Reads the next figure. After the last one, it gives one with no cell; a text with none at all is
 * refused. */
polya_status figure_parse(fault *why, figure *read, figure_text *from);

/* If the figure may have been meant otherwise, says how and returns the line; else 0. */
uint32_t figure_doubt(fault *note, const figure *drawn);

/* Whether the character draws a cell in layers. */
bool figure_is_mark(uint32_t code);

/* Writes layers, with a mark for each cell, or `*` for all if `marks` is NULL. The cells lie in the
 * corner of their box. Returns false when memory runs out. */
bool figure_write(FILE *to, const cell_list *shape, const uint32_t *marks);

#endif
