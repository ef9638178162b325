/* A scene as a solid, seen from above and a little from the right: a plan's last row is the front,
 * and its last column the right side. Thick lines part the pieces. */
#ifndef POLYA_SHAPE_PICTURE_SOLID_VIEW_H
#define POLYA_SHAPE_PICTURE_SOLID_VIEW_H

#include "shape/picture/collage.h"
#include "shape/picture/scene.h"

/* A panel of all the pieces, with their marks on the faces. */
void solid_view_of_all(collage *on, const scene *shown);

/* A panel of one piece alone, turned as it lies among the others. */
void solid_view_of_piece(collage *on, const scene *shown, int piece);

#endif
