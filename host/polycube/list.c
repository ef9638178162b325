/* Lists of polycubes; see <polya/shapes.h>. */
#include "base/progress.h"
#include "job/launch/record_stream.h"
#include "polycube/frontier/list_stage.h"
#include "shape/stream.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    polya_shapes base;
    polycube_listing listing;
    record_stream *records;
    mpz_t total;
    const uint8_t *unread; /* Of the stream's last block. */
    size_t unread_bytes;
} polycube_list;

static polya_status next_shape(polya_shapes *base, const uint8_t **record)
{
    polycube_list *self = (polycube_list *)base;
    if (self->unread_bytes == 0) {
        const polya_status status = record_stream_next_block(self->records, &self->unread,
                                                             &self->unread_bytes, base->given);
        if (base->total == 0 && record_stream_projection(self->records) > 0)
            base->expected = record_stream_projection(self->records);
        *record = NULL;
        if (self->unread_bytes == 0)
            return status;
    }
    const size_t length =
        self->unread_bytes > RECORD_SIDES ? record_length(self->unread) : SIZE_MAX;
    if (length > self->unread_bytes)
        return record_stream_fail(self->records);
    *record = self->unread;
    self->unread += length;
    self->unread_bytes -= length;
    return POLYA_OK;
}

static void close_list(polya_shapes *base)
{
    polycube_list *self = (polycube_list *)base;
    record_stream_close(self->records);
    free(self->listing.roots.cells);
    mpz_clear(self->total);
    free(self);
}

/* `total` is the length of the whole list, or 0 if it is not known. */
static polya_status open_list(polya_context *ctx, polya_shapes **opened, const device_list *devices,
                              polycube_question asked, shard share, uint64_t total)
{
    polycube_list *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = next_shape,
                                .close = close_list,
                                .ctx = ctx,
                                .total = share.count == 1 ? total : 0,
                                .expected = (double)total / share.count,
                                .is_canonical = asked.kind != POLYA_POLYCUBE_FIXED};
    mpz_init_set_ui(self->total, total);
    list_plan list = {
        .is_batched = true, .total = self->base.total > 0 ? self->total : NULL, .items = "shapes"};
    polya_status status =
        polycube_list_stage(ctx, &list.tasks, &self->listing, devices->items[0], asked, share);
    if (status == POLYA_OK)
        status = record_stream_open(ctx, &self->records, &list, devices);
    if (status == POLYA_OK)
        *opened = &self->base;
    else
        close_list(&self->base);
    return status;
}

/* By the checkerboard method, which takes a ten-thousandth of the time of the list. */
static polya_status count_first(polya_context *ctx, uint64_t *total, polycube_question asked)
{
    mpz_t count;
    mpz_init(count);
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, 0);
    const polya_status status = polya_polycube_count(ctx, count, asked.cells, asked.kind);
    progress_close(&progress, false);
    mpz_export(total, NULL, 1, sizeof *total, 0, 0, count);
    mpz_clear(count);
    return status;
}

polya_status polya_shapes_list(polya_context *ctx, polya_shapes **shapes, const polya_job *job)
{
    if (strcmp(job->kind->problem, POLYCUBE_PROBLEM) != 0 || job->checkpoint_path)
        return FAIL(&ctx->why, POLYA_EINPUT, "a list needs a job on polycubes, with no checkpoint");
    polycube_question asked;
    polya_status status = polycube_question_read(&ctx->why, &asked, job->description, true);
    uint64_t total = 0;
    if (status == POLYA_OK && !asked.has_box)
        status = count_first(ctx, &total, asked);
    device_list devices;
    if (status == POLYA_OK)
        status = device_find_tested(ctx, &devices, KERNELS("grow_frontier", "write_records"));
    return status != POLYA_OK ? status : open_list(ctx, shapes, &devices, asked, job->share, total);
}
