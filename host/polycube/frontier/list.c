/* A list has the descendants of the roots, all the free shapes of a small size, in shuffled order.
 * So its start is a fair sample, and shards, which are ranges of roots, are about equally long. */
#include "polycube/frontier/list.h"

#include "base/array.h"
#include "base/meter.h"
#include "job/run.h"
#include "job/shuffle.h"
#include "polycube/frontier/frontier_count.h"
#include "polycube/frontier/recorder.h"
#include "polycube/question.h"
#include "shape/stream.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_LOADED_ROOTS = 256, LOADED_SHAPES = 1 << 18 };

typedef struct {
    polya_shapes base;
    frontier *shapes;
    recorder *records;
    uint32_t cells, root_size;
    shape_list roots;
    uint64_t first_root, next_root, root_end;
    uint32_t loaded; /* The roots that are being grown. */
    bool is_single_cell_due;
    shape_tally tallies[FRONTIER_MAX_CELLS + 1];
    meter progress;
} lister;

/* Takes enough roots at a time to fill the launches, and few enough to report progress. */
static polya_status load_roots(lister *self)
{
    polya_shapes *base = &self->base;
    const uint64_t done = self->next_root - self->first_root;
    if (base->total == 0 && done > 0)
        base->expected =
            (double)base->given * (double)(self->root_end - self->first_root) / (double)done;
    const uint64_t fitting = LOADED_SHAPES * done / (self->tallies[self->cells].free + 1);
    const polya_status status = meter_add(&self->progress, self->loaded);
    self->loaded = (uint32_t)smaller(
        smaller(larger(fitting, 1), smaller(MOST_LOADED_ROOTS, frontier_capacity(self->shapes))),
        self->root_end - self->next_root);
    uint16_t cells[MOST_LOADED_ROOTS * FRONTIER_MAX_ROOT_SIZE];
    for (size_t i = 0; i < self->loaded; i++)
        memcpy(cells + i * self->root_size,
               self->roots.cells + shuffle(self->next_root++, self->roots.count) * self->root_size,
               self->root_size * sizeof *cells);
    frontier_load(self->shapes, cells, self->loaded, self->root_size);
    return status;
}

static polya_status check_length(const lister *self)
{
    const polya_shapes *base = &self->base;
    if (base->total > 0 && base->given != base->total)
        return FAIL(&base->ctx->why, POLYA_ECHECK,
                    "the list has %" PRIu64 " shapes, but the count is %" PRIu64
                    "; run `polya devices --test`",
                    base->given, base->total);
    meter_finish(&self->progress);
    return POLYA_OK;
}

static polya_status next_shape(polya_shapes *base, const uint8_t **record)
{
    static const uint8_t single_cell[] = {1, 1, 1, 1};
    lister *self = (lister *)base;
    if (self->is_single_cell_due) {
        self->is_single_cell_due = false;
        *record = single_cell;
        return POLYA_OK;
    }
    polya_status status = recorder_next(self->records, record);
    while (status == POLYA_OK && !*record) {
        if (frontier_is_empty(self->shapes) && self->next_root == self->root_end)
            return check_length(self);
        status =
            frontier_is_empty(self->shapes) ? load_roots(self) : context_check_canceled(base->ctx);
        shape_batch finished = {0};
        if (status == POLYA_OK)
            status = frontier_advance(self->shapes, self->tallies, &finished, self->cells);
        recorder_start(self->records, finished);
        if (status == POLYA_OK)
            status = recorder_next(self->records, record);
    }
    return status;
}

static void close_lister(polya_shapes *base)
{
    lister *self = (lister *)base;
    recorder_close(self->records);
    frontier_close(self->shapes);
    free(self->roots.cells);
    free(self);
}

static polya_status open_lister(polya_context *ctx, polya_shapes **opened, device *on,
                                polycube_question asked, shard share)
{
    lister *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = next_shape,
                                .close = close_lister,
                                .ctx = ctx,
                                .is_canonical = asked.kind != POLYA_POLYCUBE_FIXED};
    self->cells = asked.cells;
    self->root_size = frontier_root_size(asked.cells, false);
    const uint64_t memory = context_memory(ctx);
    polya_status status = frontier_open(
        &ctx->why, &self->shapes, on, (frontier_options){asked.cells, asked.box, true}, memory / 2);
    if (status == POLYA_OK)
        status = recorder_open(&ctx->why, &self->records, on, asked.cells, asked.kind, memory / 2);
    if (status == POLYA_OK)
        status = frontier_grow_all(self->shapes, &self->roots, self->tallies, self->root_size);
    if (status != POLYA_OK) {
        close_lister(&self->base);
        return status;
    }
    self->first_root = self->next_root = self->roots.count * share.index / share.count;
    self->root_end = self->roots.count * (share.index + 1) / share.count;
    self->progress = meter_start(ctx, (double)(self->root_end - self->first_root));
    if (asked.cells == 1) {
        self->is_single_cell_due = self->next_root < self->root_end;
        self->next_root = self->root_end;
    }
    *opened = &self->base;
    return POLYA_OK;
}

/* By the checkerboard method, which takes a ten-thousandth of the time of the list. */
static polya_status count_first(polya_context *ctx, uint64_t *total, polycube_question asked)
{
    mpz_t count;
    mpz_init(count);
    const polya_status status = polya_polycube_count(ctx, count, asked.cells, asked.kind);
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
        status = device_find_chosen(ctx, &devices);
    if (status == POLYA_OK)
        status = open_lister(ctx, shapes, devices.items[0], asked, job->share);
    if (status == POLYA_OK) {
        (*shapes)->total = job->share.count == 1 ? total : 0;
        (*shapes)->expected = (double)total / job->share.count;
    }
    return status;
}

polya_status polycube_list_probe(polya_context *ctx, uint64_t *answer, device *on)
{
    polya_status status = POLYA_OK;
    for (uint32_t cells = 5; status == POLYA_OK && cells <= 6; cells++) {
        const polycube_question asked = {.cells = cells,
                                         .kind = cells == 5 ? POLYA_POLYCUBE_FIXED
                                                            : POLYA_POLYCUBE_ONE_SIDED,
                                         .box = {{cells, cells, cells}}};
        polya_shapes *list = NULL;
        status = open_lister(ctx, &list, on, asked, (shard){0, 1});
        for (const uint8_t *record = NULL;
             status == POLYA_OK && (status = shapes_next_record(list, &record)) == POLYA_OK &&
             record;)
            ++*answer;
        polya_shapes_free(list);
    }
    return status;
}
