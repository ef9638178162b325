/* Lays out numbered drawings of cubes in a grid on one SVG page. A shape has one view, and a
 * packing two, side by side. */
#ifndef POLYA_SHAPE_SHEET_H
#define POLYA_SHAPE_SHEET_H

#include "base/fault.h"
#include "shape/isometric.h"

enum { MOST_VIEWS = 2 };

/* Starts as zeros, but for `views`. */
typedef struct {
    int views;
    cube *cubes;
    size_t cube_count, cube_capacity;
    size_t *ends; /* Of each drawing's cubes. */
    size_t count, capacity;
    int widths[MOST_VIEWS], height; /* Of the largest drawings. */
} sheet;

/* Adds the next view. */
polya_status sheet_add(fault *why, sheet *page, const cube *cubes, size_t count);

/* Draws the sheet if `status`, that of the work so far, is POLYA_OK. Clears it either way. */
polya_status sheet_finish(fault *why, FILE *to, const char *name, sheet *page, polya_status status);

#endif
