/* Lays out numbered drawings of cubes in a grid on one SVG page. */
#ifndef POLYA_SHAPE_SHEET_H
#define POLYA_SHAPE_SHEET_H

#include "base/fault.h"
#include "shape/isometric.h"

/* Starts as zeros. */
typedef struct {
    cube *cubes;
    size_t cube_count, cube_capacity;
    size_t *ends; /* Of each drawing's cubes. */
    size_t count, capacity;
    int width, height; /* Of the largest drawings. */
} sheet;

/* Adds the next drawing. */
polya_status sheet_add(fault *why, sheet *page, const cube *cubes, size_t count);

/* Draws the sheet if `status`, that of the work so far, is POLYA_OK. Clears it either way. */
polya_status sheet_finish(fault *why, FILE *to, const char *name, sheet *page, polya_status status);

#endif
