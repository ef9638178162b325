#include "polycube/frontier/frontier.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A buffer keeps room for all the children of each worker's current parent. Beyond that it
     * has this many places where memory allows, which stay within a CPU's cache. */
    ROOMY_BUFFER = 1 << 15,
    FIRST_BATCH = 64,
};

typedef struct {
    buffer *shapes, *places;
    uint32_t next, count; /* The parents not yet grown. */
} level;

struct frontier {
    fault *why;
    kernel *k;
    frontier_options options;
    buffer *batch, *span_buffer;
    level levels[FRONTIER_MAX_CELLS + 1];
    uint32_t *spans, *places;
    uint32_t capacity;
    uint32_t batch_parents;
    uint64_t memory;
};

static uint32_t children_bound(const frontier *self)
{
    return 4 * self->options.max_stored + 2;
}

static double launch(frontier *self, frontier_batch *batch, const level *parents,
                     const level *children)
{
    kernel_set_buffer(self->k, 1, parents->shapes);
    kernel_set_buffer(self->k, 2, children->shapes);
    kernel_set_buffer(self->k, 3, parents->places);
    return kernel_launch(self->k, self->batch, batch, sizeof *batch);
}

static polya_status allocate(frontier *self, uint64_t memory)
{
    const uint64_t sizes = self->options.max_stored;
    const uint64_t place_bytes =
        sizeof(uint16_t) * sizes * (sizes + 1) / 2 + sizeof(uint32_t) * (sizes + 3);
    const uint64_t each = place_bytes * 2 * children_bound(self);
    const uint64_t shared = sizeof(frontier_batch);
    if (kernel_choose_workers(self->k, memory, shared, each) != POLYA_OK)
        return kernel_status(self->k);
    const uint64_t spare = (memory - shared - kernel_workers(self->k) * each) / place_bytes;
    self->capacity =
        2 * kernel_workers(self->k) * children_bound(self) + (uint32_t)smaller(spare, ROOMY_BUFFER);
    self->memory = shared + self->capacity * place_bytes;

    const size_t list_bytes = self->capacity * sizeof(uint32_t);
    self->spans = malloc(list_bytes);
    self->places = malloc(list_bytes);
    if (!self->spans || !self->places)
        return OUT_OF_MEMORY(self->why);
    self->batch = kernel_new_argument(self->k, 0, NULL, sizeof(frontier_batch));
    self->span_buffer = kernel_new_argument(self->k, 4, NULL, list_bytes);
    /* Size 0 stands in for children that are only counted. */
    for (uint32_t size = 0; size <= sizes; size++) {
        self->levels[size].shapes =
            kernel_new_buffer(self->k, NULL, sizeof(uint16_t) * size * self->capacity);
        self->levels[size].places = kernel_new_buffer(self->k, NULL, size > 0 ? list_bytes : 0);
    }

    /* Some drivers finish compiling at the first launch, so it is an idle one, and not timed. */
    launch(self, &(frontier_batch){0}, &self->levels[1], &self->levels[0]);
    return kernel_status(self->k);
}

polya_status frontier_open(fault *why, frontier **opened, device *on, frontier_options options,
                           uint64_t memory)
{
    frontier *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    *self = (frontier){.why = why, .options = options, .batch_parents = FIRST_BATCH};
    polya_status status = kernel_open(why, &self->k, on, "grow_frontier");
    if (status == POLYA_OK)
        status = allocate(self, memory);
    if (status == POLYA_OK)
        *opened = self;
    else
        frontier_close(self);
    return status;
}

void frontier_close(frontier *self)
{
    if (!self)
        return;
    kernel_close(self->k);
    free(self->spans);
    free(self->places);
    free(self);
}

uint64_t frontier_memory(const frontier *self)
{
    return self->memory;
}

uint32_t frontier_capacity(const frontier *self)
{
    return self->capacity;
}

double frontier_target_seconds(const frontier *self)
{
    return kernel_target_seconds(self->k);
}

/* 0 if there are no parents at all. */
static uint32_t largest_size_with_parents(const frontier *self)
{
    uint32_t size = self->options.max_stored;
    while (size > 0 && self->levels[size].next >= self->levels[size].count)
        size--;
    return size;
}

bool frontier_is_empty(const frontier *self)
{
    return largest_size_with_parents(self) == 0;
}

void frontier_load(frontier *self, const uint16_t *cells, uint32_t count, uint32_t size)
{
    level *to = &self->levels[size];
    for (uint32_t i = 0; i < count; i++)
        self->places[i] = i;
    kernel_write(self->k, to->shapes, 0, cells, sizeof *cells * size * count);
    kernel_write(self->k, to->places, 0, self->places, count * sizeof *self->places);
    to->next = 0;
    to->count = count;
}

/* Workers store their children as they come. The spans of the parents put them back in order. */
static polya_status order_children(frontier *self, const level *children, uint32_t first_parent,
                                   uint32_t parent_count, uint32_t child_count)
{
    if (kernel_read_from(self->k, self->spans, self->span_buffer, first_parent * sizeof(uint32_t),
                         parent_count * sizeof(uint32_t)) != POLYA_OK)
        return kernel_status(self->k);
    uint32_t placed = 0;
    for (uint32_t i = 0; i < parent_count; i++) {
        const uint32_t first = self->spans[i] >> FRONTIER_SPAN_SHIFT;
        const uint32_t count = self->spans[i] % (1U << FRONTIER_SPAN_SHIFT);
        if (first + count > child_count || placed + count > child_count)
            return kernel_fail_nonsense(self->k);
        for (uint32_t j = 0; j < count; j++)
            self->places[placed++] = first + j;
    }
    kernel_write(self->k, children->places, 0, self->places, placed * sizeof *self->places);
    return placed == child_count ? kernel_status(self->k) : kernel_fail_nonsense(self->k);
}

polya_status frontier_advance(frontier *self, shape_tally *tallies, shape_batch *finished,
                              uint32_t goal)
{
    const uint32_t size = largest_size_with_parents(self);
    level *parents = &self->levels[size];
    const bool keeps_children = size + 1 < goal || finished;
    level *children = &self->levels[keeps_children ? size + 1 : 0];
    const uint32_t first = parents->next;
    const uint32_t end = (uint32_t)smaller(parents->count, first + self->batch_parents);
    const uint32_t limit = self->capacity - kernel_workers(self->k) * children_bound(self);
    frontier_batch batch = {
        .given = {size, end, keeps_children, limit, self->options.is_ordered, {0}},
        .next_parent = first};
    memcpy(batch.given.box, self->options.box.sides, sizeof batch.given.box);
    const double seconds = launch(self, &batch, parents, children);
    if (kernel_status(self->k) != POLYA_OK)
        return kernel_status(self->k);
    if (batch.next_parent <= first || batch.finished != smaller(batch.next_parent, end) - first ||
        batch.child_count > self->capacity ||
        batch.child_count != (keeps_children ? batch.free : 0))
        return kernel_fail_nonsense(self->k);

    parents->next = (uint32_t)smaller(batch.next_parent, end);
    const uint32_t grown = parents->next - first;
    /* Only a full batch shows that a larger one would still be short enough. */
    if (seconds > frontier_target_seconds(self) || grown == self->batch_parents)
        self->batch_parents = kernel_next_size(self->k, grown, seconds, FRONTIER_MAX_BATCH);
    tallies[size + 1].fixed += batch.fixed;
    tallies[size + 1].free += batch.free;
    tallies[size + 1].achiral += batch.achiral;
    children->next = 0;
    children->count = size + 1 < goal ? batch.child_count : 0;
    if (finished)
        *finished = (shape_batch){children->shapes, children->places,
                                  size + 1 < goal ? 0 : batch.child_count};
    return keeps_children && self->options.is_ordered
               ? order_children(self, children, first, grown, batch.child_count)
               : POLYA_OK;
}

static polya_status gather(frontier *self, shape_list *all, shape_batch finished, uint32_t size)
{
    const size_t shape_bytes = sizeof(uint16_t) * size;
    uint16_t *cells = array_reserve(all->cells, &all->capacity,
                                    all->count + 2 * (size_t)finished.count, shape_bytes);
    if (!cells)
        return OUT_OF_MEMORY(self->why);
    all->cells = cells;
    uint16_t *unordered = cells + (all->count + finished.count) * size;
    const polya_status status =
        kernel_read(self->k, unordered, finished.shapes, shape_bytes * finished.count);
    for (uint32_t i = 0; status == POLYA_OK && i < finished.count; i++)
        memcpy(cells + all->count++ * size, unordered + (size_t)self->places[i] * size,
               shape_bytes);
    return status;
}

polya_status frontier_grow_all(frontier *self, shape_list *all, shape_tally *tallies, uint32_t size)
{
    tallies[1] = (shape_tally){1, 1, 1};
    frontier_load(self, &(uint16_t){0}, 1, 1);
    if (size == 1) {
        self->levels[1].count = 0;
        return gather(self, all, (shape_batch){self->levels[1].shapes, NULL, 1}, 1);
    }
    const bool is_ordered = self->options.is_ordered;
    self->options.is_ordered = true;
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && !frontier_is_empty(self)) {
        shape_batch finished;
        status = frontier_advance(self, tallies, &finished, size);
        if (status == POLYA_OK)
            status = gather(self, all, finished, size);
    }
    self->options.is_ordered = is_ordered;
    return status;
}
