#include "shape/stream.h"

#include <stdlib.h>

_Static_assert(sizeof(cell) == 3 * sizeof(int32_t), "cells are given out as coordinates");

polya_status shapes_next_record(polya_shapes *shapes, const uint8_t **record)
{
    if (shapes->has_failed)
        return FAIL(&shapes->ctx->why, POLYA_EINPUT,
                    "this stream has failed, and can only be freed");
    const polya_status status = shapes->next(shapes, record);
    shapes->has_failed = status != POLYA_OK;
    shapes->given += status == POLYA_OK && *record;
    return status;
}

polya_status polya_shapes_next(polya_context *ctx, const int32_t **coordinates,
                               uint32_t *cell_count, polya_shapes *shapes)
{
    if (!shapes->current)
        shapes->current = malloc(sizeof *shapes->current);
    if (!shapes->current)
        return OUT_OF_MEMORY(&ctx->why);
    const uint8_t *record = NULL;
    const polya_status status = shapes_next_record(shapes, &record);
    if (status != POLYA_OK)
        return status;
    if (record)
        record_decode(shapes->current, record);
    *coordinates = record ? shapes->current->cells[0].at : NULL;
    *cell_count = record ? shapes->current->count : 0;
    return POLYA_OK;
}

void polya_shapes_free(polya_shapes *shapes)
{
    if (!shapes)
        return;
    free(shapes->current);
    shapes->close(shapes);
}
