/* Which format a file of shapes has, by its first 64 KB. */
#ifndef POLYA_SHAPE_DETECTION_H
#define POLYA_SHAPE_DETECTION_H

#include "io/file_kind.h"

#include <polya/shapes.h>

enum { MAX_SHAPE_LINE_BYTES = 1 << 20, SNIFFED_SHAPE_BYTES = 1 << 16 };

typedef struct {
    polya_shapes_format format;
    bool is_detected;
    file_kind seems; /* What else the text may be, or FILE_TEXT. */
} shapes_detection;

/* Detects the format, unless it is given, and starts the file as text if it is. A file of another
 * kind is refused as "not `wanted`". */
polya_status shapes_detect(fault *why, shapes_detection *found, input *from,
                           polya_shapes_format format, bool takes_burrtools, const char *wanted);

static inline bool shapes_are_drawn(polya_shapes_format format)
{
    return format == POLYA_SHAPES_LAYERS ||
           (format >= POLYA_SHAPES_SPACED && format <= POLYA_SHAPES_PARAGRAPHS);
}

#endif
