/* Reads polycubes from an open file, as lines of coordinates, a .pcube or layers of text, and
 * detects which of those it is. */
#ifndef POLYA_SHAPE_READER_H
#define POLYA_SHAPE_READER_H

#include "io/input.h"
#include "shape/stream.h"

/* Detects the format, unless it is given, and starts the file as text if it is. */
polya_shapes_format shapes_detect(input *from, polya_shapes_format format);

/* Takes over the file, and makes `*from` NULL. */
polya_status shapes_open(polya_context *ctx, polya_shapes **shapes, input **from,
                         polya_shapes_format format);

#endif
