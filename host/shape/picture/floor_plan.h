/* One layer of a scene, seen from above: coloured cells, thick borders between pieces, and a
 * cross in each cell that stays empty. A painted cell has its number in a corner. */
#ifndef POLYA_SHAPE_PICTURE_FLOOR_PLAN_H
#define POLYA_SHAPE_PICTURE_FLOOR_PLAN_H

#include "shape/picture/collage.h"
#include "shape/picture/scene.h"

/* A panel with the piece's mark in every cell. It has a faint grid of the whole box, by which the
 * layers line up. */
void floor_plan_of_layer(collage *on, const scene *shown, int layer);

/* A panel for a flat scene, with a label on each connected part of a piece. That is its name, if
 * the name fits and leaves no doubt which parts belong together. Otherwise it is the mark, and
 * `is_marked`, which starts as false, is set for that piece. */
void floor_plan_of_tiling(collage *on, bool *is_marked, const scene *shown);

/* A single cell of that look, or an empty one for NULL, at the panel's corner. */
void floor_plan_swatch(collage *on, const piece_look *look, int side);

#endif
