/* The inside of a polya_shapes. It is the first member of its implementation. */
#ifndef POLYA_SHAPE_STREAM_H
#define POLYA_SHAPE_STREAM_H

#include "base/context.h"
#include "shape/record.h"

struct polya_shapes {
    /* Gives a valid record, in a tight box, until the next call; NULL at the end. */
    polya_status (*next)(polya_shapes *self, const uint8_t **record);
    void (*close)(polya_shapes *self);

    polya_context *ctx;
    uint64_t total;    /* Exact, or 0 if it is not known. */
    double expected;   /* About how many there will be in all, or 0. It may improve. */
    bool is_canonical; /* Each record is the greatest of its rotations. */

    uint64_t given;
    bool has_failed;
    cell_list *current; /* For polya_shapes_next(). */
};

polya_status shapes_next_record(polya_shapes *shapes, const uint8_t **record);

#endif
