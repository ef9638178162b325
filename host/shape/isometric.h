/* Cubes as shaded isometric drawings in SVG. The z axis points up. All numbers are whole, so no
 * locale changes them. */
#ifndef POLYA_SHAPE_ISOMETRIC_H
#define POLYA_SHAPE_ISOMETRIC_H

#include "shape/lattice.h"

#include <stdio.h>

typedef struct {
    cell at;
    uint32_t color; /* 0xRRGGBB, of the brightest face but the top. */
} cube;

typedef struct {
    int left, top, right, bottom;
} frame;

/* What the cubes cover on the page, with the origin's far corner at 0, 0. */
frame isometric_frame(const cube *cubes, size_t count);

/* Greater where more of each cube shows, and where fewer hang in the air. Sorts the cubes. */
uint64_t isometric_visibility(cube *cubes, size_t count);

/* Sorts the cubes, and draws them with the page's origin moved to x, y. */
void isometric_draw(FILE *to, cube *cubes, size_t count, int x, int y);

void isometric_start_page(FILE *to, int width, int height);
void isometric_label(FILE *to, int x, int y, int number);
void isometric_end_page(FILE *to);

/* The height of a label's line. */
enum { LABEL_HEIGHT = 150 };

#endif
