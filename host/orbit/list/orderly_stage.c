#include "orbit/list/orderly_stage.h"

#include "base/array.h"
#include "base/machine.h"
#include "job/launch/batch.h"
#include "orbit/list/greatest_colorings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HOST_CANDIDATES = 256,
    SUBTREES_A_DEVICE = 1 << 13,
    MOST_CUT_BYTES = 1 << 23,
    /* What a batch should write where devices share a list, so that several can wait for their
       turn. */
    SHARED_BATCH_BYTES = 1 << 22,
    MOST_GROWTH = 4
};

/* The first line waits for the cut among devices, on which the order does not depend. */
static const double DEVICE_CUT_SECONDS = 0.1;

typedef struct {
    batch_executor base;
    orderly_listing *listing;
    orderly search;
    coloring_tester tester; /* All zeros on the host. */
    uint8_t *records;       /* For a batch of candidates. */
    size_t record_count;
    uint64_t batch_bytes;
} lister;

/* The host has one task. It takes all the subtrees, and gives back what it leaves. */
static void exchange_stacks(lister *self)
{
    const node_list own = self->search.stack;
    self->search.stack = self->listing->subtrees;
    self->listing->subtrees = own;
}

static polya_status load_subtrees(batch_executor *base)
{
    lister *self = (lister *)base;
    self->batch_bytes = 0;
    if (!self->tester.k) {
        exchange_stacks(self);
        return POLYA_OK;
    }
    return orderly_push_nodes(&self->search, &self->listing->subtrees, base->tasks[0],
                              base->task_count)
               ? POLYA_OK
               : OUT_OF_MEMORY(base->why);
}

/* Writes as many colourings as are known and fit. */
static void write_records(lister *self)
{
    const orderly_tree *tree = &self->search.tree;
    const size_t bytes = scope_record_bytes(tree->scope);
    for (const uint8_t *colors = NULL;
         self->record_count < tree->capacity && (colors = orderly_next(&self->search));)
        memcpy(self->records + self->record_count++ * bytes, colors, bytes);
    self->batch_bytes += self->record_count * bytes;
}

static polya_status test_on_host(lister *self)
{
    orderly *search = &self->search;
    const list_scope *scope = search->tree.scope;
    const double start = machine_seconds();
    polya_status status = orderly_propose(search) ? POLYA_OK : OUT_OF_MEMORY(self->base.why);
    for (size_t i = 0; status == POLYA_OK && i < search->candidate_count; i++) {
        bool is_greatest = false;
        status = image_is_greatest(self->base.why, &is_greatest, scope->group,
                                   search->candidates + i * coloring_stride(scope->degree));
        search->verdicts[i] = is_greatest;
    }
    orderly_prune(search);
    self->listing->host_seconds -= machine_seconds() - start;
    return status;
}

/* One launch of the test, on new candidates if the last ones are done. */
static polya_status test_candidates(lister *self)
{
    orderly *search = &self->search;
    if (coloring_tester_is_done(&self->tester)) {
        if (!orderly_propose(search))
            return OUT_OF_MEMORY(self->base.why);
        coloring_tester_start(&self->tester, search->candidates, search->candidate_count);
    }
    const polya_status status = coloring_tester_advance(&self->tester, search->verdicts);
    if (status == POLYA_OK && coloring_tester_is_done(&self->tester))
        orderly_prune(search);
    return status;
}

static polya_status advance(batch_executor *base, bool *is_finished, sums *gained)
{
    (void)gained;
    lister *self = (lister *)base;
    if (coloring_tester_is_done(&self->tester))
        write_records(self);
    if (self->record_count == 0) {
        const polya_status status = self->tester.k ? test_candidates(self) : test_on_host(self);
        if (status != POLYA_OK || !coloring_tester_is_done(&self->tester))
            return status;
        if (!orderly_restack(&self->search))
            return OUT_OF_MEMORY(base->why);
        write_records(self);
    }
    *is_finished = self->search.stack.count == 0;
    if (!self->tester.k && self->listing->host_seconds < 0) {
        exchange_stacks(self);
        *is_finished = true;
    }
    if (*is_finished && self->listing->is_shared)
        base->most_tasks =
            larger(smaller(base->task_count * SHARED_BATCH_BYTES / (self->batch_bytes + 1),
                           base->task_count * MOST_GROWTH),
                   1);
    return POLYA_OK;
}

static const uint8_t *next_records(batch_executor *base, size_t *length)
{
    lister *self = (lister *)base;
    *length = self->record_count * scope_record_bytes(self->listing->tree.scope);
    self->record_count = 0;
    return *length > 0 ? self->records : NULL;
}

static void clear_lister(batch_executor *base)
{
    lister *self = (lister *)base;
    coloring_tester_close(&self->tester);
    orderly_clear(&self->search);
    free(self->records);
}

static polya_status open_lister(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    static const batch_methods methods = {load_subtrees, advance, next_records, clear_lister};
    lister *self = batch_executor_new(why, sizeof *self, &methods);
    if (!self)
        return OUT_OF_MEMORY(why);
    self->listing = of->data;
    if (!self->listing->is_shared)
        self->base.most_tasks = larger(of->task_count, 1);

    orderly_tree tree = self->listing->tree;
    const batch_range wanted = {tree.capacity, orderly_most_candidates(&tree, memory / 2)};
    polya_status status =
        on ? coloring_tester_open(why, &self->tester, on, tree.scope->group->tables, wanted, memory)
           : POLYA_OK;
    if (status == POLYA_OK) {
        tree.capacity = on ? self->tester.capacity : HOST_CANDIDATES;
        self->records = calloc(tree.capacity, scope_record_bytes(tree.scope));
        if (!self->records || !orderly_init(&self->search, &tree))
            status = OUT_OF_MEMORY(why);
    }
    return batch_executor_finish_opening(opened, &self->base, status);
}

/* Grows levels of the tree until the stack has `wanted` subtrees. It cuts a level short at `most`
 * nodes, and starts no batch after its time. That counts from the end of the first launch, in
 * which a driver may compile. */
static polya_status cut_tree(polya_context *ctx, lister *self, size_t wanted, size_t most)
{
    orderly *search = &self->search;
    double deadline = INFINITY;
    bool has_time = true;
    polya_status status = POLYA_OK;
    for (uint32_t level = 0; status == POLYA_OK && has_time && level < search->tree.scope->degree &&
                             search->stack.count < smaller(wanted, most);
         level++) {
        while (status == POLYA_OK &&
               (!coloring_tester_is_done(&self->tester) ||
                (has_time && search->stack.count > 0 && search->grown.count < most))) {
            status = test_candidates(self);
            status = status != POLYA_OK ? status : context_check_canceled(ctx);
            deadline = fmin(deadline, machine_seconds() + DEVICE_CUT_SECONDS);
            has_time = machine_seconds() < deadline;
        }
        if (status == POLYA_OK && !orderly_restack(search))
            status = OUT_OF_MEMORY(&ctx->why);
    }
    return status;
}

static polya_status cut_for_devices(polya_context *ctx, orderly_listing *listing,
                                    const device_list *devices)
{
    const orderly_tree *tree = &listing->tree;
    lister cutter = {.base.why = &ctx->why, .listing = listing};
    polya_status status = orderly_init(&cutter.search, tree) ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    exchange_stacks(&cutter);
    if (status == POLYA_OK)
        status = coloring_tester_open(
            &ctx->why, &cutter.tester, devices->items[0], tree->scope->group->tables,
            (batch_range){tree->capacity, tree->capacity}, context_memory(ctx));
    if (status == POLYA_OK)
        status = cut_tree(ctx, &cutter, SUBTREES_A_DEVICE * devices->count,
                          smaller(context_memory(ctx) / 8, MOST_CUT_BYTES) / tree->stride);
    exchange_stacks(&cutter);
    clear_lister(&cutter.base);
    return status;
}

polya_status orderly_listing_start(fault *why, orderly_listing *listing, const list_scope *scope)
{
    listing->tree = orderly_tree_of(scope);
    return orderly_make_root(&listing->subtrees, &listing->tree) ? POLYA_OK : OUT_OF_MEMORY(why);
}

stage orderly_host_stage(orderly_listing *listing, double seconds)
{
    listing->host_seconds = seconds;
    return (stage){"subtrees", 1, listing, open_lister, NULL};
}

polya_status orderly_device_stage(polya_context *ctx, stage *made, device_list *devices,
                                  orderly_listing *listing)
{
    polya_status status = device_find_tested(ctx, devices, KERNELS("test_colorings"));
    listing->is_shared = status == POLYA_OK && devices->count > 1;
    if (listing->is_shared)
        status = cut_for_devices(ctx, listing, devices);
    *made = (stage){"subtrees", listing->subtrees.count, listing, open_lister, "test_colorings"};
    return status;
}
