/* Shapes from a file that is open already. */
#ifndef POLYA_SHAPE_READER_H
#define POLYA_SHAPE_READER_H

#include "io/input.h"
#include "shape/stream.h"

/* Settles the format, unless it is given, and starts the file as text if it is. */
polya_shapes_format shapes_detect(input *from, polya_shapes_format format);

/* Takes over the file, and makes `*from` NULL. */
polya_status shapes_open(polya_context *ctx, polya_shapes **shapes, input **from,
                         polya_shapes_format format);

#endif
