/* Colours for pieces. */
#ifndef POLYA_SHAPE_PICTURE_PALETTE_H
#define POLYA_SHAPE_PICTURE_PALETTE_H

#include "shape/picture/scene.h"

/* About as many as a reader can tell apart. */
enum { PALETTE_SIZE = 36 };

/* 0xRRGGBB. Past the palette come paler forms of it; the first 1024 all differ. */
uint32_t palette_color(uint32_t number);

/* Sets the colour of each piece. Two that share a face never have the same, and up to PALETTE_SIZE
 * pieces no two have. Up to 14, a piece's colour depends only on its number. */
void palette_assign(piece_look *looks, const scene *pieces);

/* Mixes in `percent` of white, or if that is negative, of black. */
uint32_t palette_shade(uint32_t color, int percent);

#endif
