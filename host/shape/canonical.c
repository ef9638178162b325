/* The canonical form of a polycube, its greatest .pcube record among its orientations: for one
 * shape, or for a stream, from which it can also drop repeats. */
#include "base/hash_map.h"
#include "base/text.h"
#include "shape/stream.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    polya_shapes base;
    polya_shapes *source;
    polya_polycube_kind kind;
    bool drops_repeats;
    hash_map seen; /* A set of records. */
    record_buffer best, spare;
    cell_list shape;
} canonicalizer;

static polya_status check_kind(fault *why, polya_polycube_kind kind)
{
    if ((unsigned)kind > POLYA_POLYCUBE_FREE)
        return FAIL(why, POLYA_EINPUT, "a canonical form is fixed, one-sided or free");
    return POLYA_OK;
}

static polya_status next_form(polya_shapes *base, const uint8_t **record)
{
    canonicalizer *self = (canonicalizer *)base;
    fault *why = &base->ctx->why;
    for (bool is_new = false; !is_new;) {
        polya_status status = shapes_next_record(self->source, record);
        if (status != POLYA_OK || !*record)
            return status;
        record_decode(&self->shape, *record);
        status = record_canonical(why, &self->best, &self->spare, &self->shape, self->kind);
        *record = self->best.bytes;
        if (status != POLYA_OK || !self->drops_repeats)
            return status;
        const size_t known = self->seen.count;
        if (!hash_map_at(&self->seen, *record, record_length(*record)))
            return OUT_OF_MEMORY(why);
        is_new = self->seen.count > known;
        if (self->seen.count % 4096 == 0 && hash_map_bytes(&self->seen) > context_memory(base->ctx))
            return FAIL(why, POLYA_ENOMEM,
                        "the distinct shapes need more than %s; raise " MEMORY_SETTING,
                        phrase_for_bytes(context_memory(base->ctx)).text);
    }
    return POLYA_OK;
}

static void close_canonicalizer(polya_shapes *base)
{
    canonicalizer *self = (canonicalizer *)base;
    polya_shapes_free(self->source);
    hash_map_clear(&self->seen);
    free(self->best.bytes);
    free(self->spare.bytes);
    free(self);
}

polya_status polya_shapes_canonicalize(polya_context *ctx, polya_shapes **shapes,
                                       polya_polycube_kind kind, bool drops_repeats)
{
    const polya_status status = check_kind(&ctx->why, kind);
    if (status != POLYA_OK)
        return status;
    canonicalizer *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->source = *shapes;
    self->kind = kind;
    self->drops_repeats = drops_repeats;
    self->base = (polya_shapes){.next = next_form,
                                .close = close_canonicalizer,
                                .ctx = ctx,
                                .is_canonical = kind != POLYA_POLYCUBE_FIXED};
    if (!drops_repeats && self->source->given == 0) {
        self->base.total = self->source->total;
        self->base.expected = self->source->expected;
    }
    *shapes = &self->base;
    return POLYA_OK;
}

polya_status polya_polycube_canonicalize(polya_context *ctx, int32_t *coordinates,
                                         uint32_t cell_count, polya_polycube_kind kind)
{
    cell_list shape;
    record_buffer best = {0};
    record_buffer spare = {0};
    polya_status status = check_kind(&ctx->why, kind);
    if (status == POLYA_OK)
        status = cell_list_import(&ctx->why, &shape, coordinates, cell_count);
    if (status == POLYA_OK)
        status = record_encode(&ctx->why, &spare, &shape);
    if (status == POLYA_OK)
        status = record_canonical(&ctx->why, &best, &spare, &shape, kind);
    if (status == POLYA_OK && record_decode(&shape, best.bytes))
        memcpy(coordinates, shape.cells, cell_count * sizeof(cell));
    free(best.bytes);
    free(spare.bytes);
    return status;
}
