#include "polycube/frontier.h"

#include "base/array.h"

#include <stdlib.h>

enum {
    /* A buffer keeps room for all the children of each worker's current parent. Beyond that it
     * has this many places where memory allows, which stay within a CPU's cache. */
    ROOMY_BUFFER = 1 << 15,
    FIRST_BATCH = 64,
};

typedef struct {
    buffer *shapes;
    uint32_t next, count; /* The parents not yet grown. */
} level;

struct frontier {
    fault *why;
    kernel *k;
    buffer *batch;
    level levels[FRONTIER_MAX_CELLS + 1];
    uint32_t max_stored;
    uint32_t capacity;
    uint32_t batch_parents;
};

static uint32_t reserve(const frontier *self)
{
    return kernel_workers(self->k) * FRONTIER_MAX_CHILDREN;
}

static double launch(frontier *self, frontier_batch *batch, const buffer *parents,
                     const buffer *children)
{
    kernel_set_buffer(self->k, 1, parents);
    kernel_set_buffer(self->k, 2, children);
    return kernel_launch_with(self->k, self->batch, batch, sizeof *batch);
}

static polya_status allocate(frontier *self, uint64_t memory)
{
    const uint64_t place_bytes = sizeof(uint16_t) * self->max_stored * (self->max_stored + 1) / 2;
    const uint64_t each = place_bytes * 2 * FRONTIER_MAX_CHILDREN;
    const uint64_t shared = sizeof(frontier_batch) + sizeof(uint16_t);
    if (kernel_choose_workers(self->k, memory, shared, each) != POLYA_OK)
        return kernel_status(self->k);
    const uint64_t spare = (memory - shared - kernel_workers(self->k) * each) / place_bytes;
    self->capacity = 2 * reserve(self) + (uint32_t)smaller(spare, ROOMY_BUFFER);

    self->batch = kernel_new_buffer(self->k, NULL, sizeof(frontier_batch));
    kernel_set_buffer(self->k, 0, self->batch);
    /* Size 0 stands in for children that are only counted. */
    self->levels[0].shapes = kernel_new_buffer(self->k, NULL, sizeof(uint16_t));
    for (uint32_t size = 1; size <= self->max_stored; size++)
        self->levels[size].shapes =
            kernel_new_buffer(self->k, NULL, sizeof(uint16_t) * size * self->capacity);

    /* Some drivers finish compiling at the first launch, so it is an idle one, and not timed. */
    frontier_batch idle = {0};
    launch(self, &idle, self->levels[1].shapes, self->levels[0].shapes);
    return kernel_status(self->k);
}

polya_status frontier_open(fault *why, frontier **opened, device *on, uint32_t max_stored,
                           uint64_t memory)
{
    frontier *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    *self = (frontier){.why = why, .max_stored = max_stored, .batch_parents = FIRST_BATCH};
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
    if (self)
        kernel_close(self->k);
    free(self);
}

uint64_t frontier_memory(const frontier *self)
{
    return kernel_memory(self->k);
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
    uint32_t size = self->max_stored;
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
    kernel_write(self->k, to->shapes, 0, cells, sizeof *cells * size * count);
    *to = (level){to->shapes, 0, count};
}

static polya_status gather(frontier *self, shape_list *harvest, uint32_t size, uint32_t count)
{
    const size_t shape_bytes = sizeof(uint16_t) * size;
    uint16_t *cells =
        array_reserve(harvest->cells, &harvest->capacity, harvest->count + count, shape_bytes);
    if (!cells)
        return OUT_OF_MEMORY(self->why);
    harvest->cells = cells;
    cells += harvest->count * size;
    harvest->count += count;
    return kernel_read(self->k, cells, self->levels[size].shapes, shape_bytes * count);
}

/* Only a full batch shows that a larger one would still be short enough. */
static void retune(frontier *self, uint32_t grown, double seconds)
{
    if (seconds > frontier_target_seconds(self) || grown == self->batch_parents)
        self->batch_parents = kernel_next_size(self->k, grown, seconds, FRONTIER_MAX_BATCH);
}

polya_status frontier_advance(frontier *self, shape_tally *tallies, shape_list *harvest,
                              uint32_t goal)
{
    const uint32_t size = largest_size_with_parents(self);
    level *parents = &self->levels[size];
    const bool keeps_children = size + 1 < goal || harvest;
    level *children = &self->levels[keeps_children ? size + 1 : 0];
    const uint32_t end = (uint32_t)smaller(parents->count, parents->next + self->batch_parents);
    frontier_batch batch = {.cells = size,
                            .next_parent = parents->next,
                            .parent_end = end,
                            .keeps_children = keeps_children,
                            .child_limit = self->capacity - reserve(self)};
    const double seconds = launch(self, &batch, parents->shapes, children->shapes);
    if (kernel_status(self->k) != POLYA_OK)
        return kernel_status(self->k);
    if (batch.next_parent <= parents->next || batch.child_count > self->capacity ||
        batch.child_count != (keeps_children ? batch.free : 0))
        return kernel_fail_nonsense(self->k);

    const uint32_t grown = (uint32_t)smaller(batch.next_parent, end) - parents->next;
    parents->next += grown;
    retune(self, grown, seconds);
    tallies[size + 1].fixed += batch.fixed;
    tallies[size + 1].free += batch.free;
    tallies[size + 1].achiral += batch.achiral;
    if (size + 1 < goal)
        *children = (level){children->shapes, 0, batch.child_count};
    else if (harvest)
        return gather(self, harvest, goal, batch.child_count);
    return POLYA_OK;
}
