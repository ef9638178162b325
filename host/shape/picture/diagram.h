/* The whole picture of a scene, or of one piece, as a panel of a page. */
#ifndef POLYA_SHAPE_PICTURE_DIAGRAM_H
#define POLYA_SHAPE_PICTURE_DIAGRAM_H

#include "shape/picture/collage.h"
#include "shape/picture/scene.h"

/* A flat one is a plan, with a key if it needs one. A solid one is a view, beside the plans of its
 * layers. One of several has a `title`; for the only one that is NULL, and there is room to draw
 * each piece of a solid alone. */
void diagram_of_scene(collage *page, const scene *shown, const char *title);

/* A flat one is a plan, and a solid one a view beside the plans of its layers. */
void diagram_of_piece(collage *page, const scene *shown, const char *title);

#endif
