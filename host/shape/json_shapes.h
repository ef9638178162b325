/* Polycubes in JSON. A cell is [x,y,z] or {"x","y","z"}. A shape is a list of cells or of their
 * coordinates, a line of them as a string, or an object with such "cells". A file holds shapes,
 * lists of them, or objects with a list of "shapes". */
#ifndef POLYA_SHAPE_JSON_SHAPES_H
#define POLYA_SHAPE_JSON_SHAPES_H

#include "io/input.h"
#include "shape/cell_list.h"

#include <jansson.h>

/* Starts as zeros. */
typedef struct {
    json_t *shapes;
    size_t given;
    fault note; /* On the first key that is ignored; else empty. */
} json_shapes;

/* Whether the rest of the file is JSON, within the limit. It takes no byte. */
bool json_shapes_are_next(input *from);

polya_status json_shapes_load(fault *why, json_shapes *self, input *from);

/* A failure gives only the cause. */
polya_status json_shapes_next(fault *why, cell_list *shape, bool *has_shape, json_shapes *self);

void json_shapes_clear(json_shapes *self);

#endif
