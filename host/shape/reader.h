/* Reads polycubes from an open file, in any of its formats. */
#ifndef POLYA_SHAPE_READER_H
#define POLYA_SHAPE_READER_H

#include "shape/detection.h"
#include "shape/figure.h"
#include "shape/stream.h"

/* Takes over the file, and makes `*from` NULL. The functions below take only such a stream. */
polya_status shapes_open(polya_context *ctx, polya_shapes **shapes, input **from,
                         shapes_detection found);

/* The next shape as it is written, which may be empty or in parts, or repeat a cell; NULL at the
 * end. Only a drawn one has more than its cells. The caller may change it. */
polya_status shapes_next_figure(polya_shapes *shapes, figure **drawn);

/* Puts the place of the last shape before the cause of a failure. */
polya_status shapes_locate(polya_shapes *shapes, polya_status status);

/* Keeps a note for the end of the file, unless there is one already or the format was given. */
void shapes_note(polya_shapes *shapes, uint64_t line, const fault *note);

/* Adds that note to the message of a failure, which it may explain. */
polya_status shapes_explain(polya_shapes *shapes, polya_status status);

#endif
