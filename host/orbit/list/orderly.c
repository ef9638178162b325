#include "orbit/list/orderly.h"

#include "base/array.h"
#include "orbit/list/greatest_colorings.h"

#include <polya/orbit.h>

#include <stdlib.h>
#include <string.h>

/* Shards depend on these, and so they never change. */
enum {
    BATCH_POINTS = 1 << 20,
    MOST_CANDIDATES = 1 << 15,
    NODES_A_SHARD = 256,
    MOST_SHARED_POINTS = 1 << 26
};

/* A child has one more colour other than 0, after all those of its parent. Children are numbered in
 * increasing order: from the last point back, and then by colour. */
typedef struct {
    uint32_t next_child, child_count;
    bool is_unsent;
    uint8_t colors[];
} node;

typedef struct {
    uint8_t *bytes;
    size_t count, capacity;
} node_list;

struct orderly {
    fault *why;
    coloring_test *test;
    uint32_t degree, colors;
    bool has_content;
    uint16_t content[POLYA_MAX_LISTED_COLORS];
    uint16_t point_places[POLYA_MAX_DEGREE]; /* Within the colours of a node. */
    uint8_t given[POLYA_MAX_DEGREE];
    size_t stride;
    node_list stack; /* What is left of the list; the last node comes first. */
    node_list
        grown; /* The nodes that one batch leaves, in order; the candidates among them are new. */
    size_t *places; /* Of the candidates. */
    uint8_t *candidates, *verdicts;
    uint32_t candidate_count, capacity;
};

static node *node_at(const orderly *self, const node_list *list, size_t index)
{
    return (node *)(list->bytes + index * self->stride);
}

static bool is_spent(const node *of)
{
    return !of->is_unsent && of->next_child == of->child_count;
}

/* Returns the copy, or NULL when memory runs out. */
static node *push(const orderly *self, node_list *list, const node *original)
{
    uint8_t *bytes = array_reserve(list->bytes, &list->capacity, list->count + 1, self->stride);
    if (!bytes)
        return NULL;
    list->bytes = bytes;
    return memcpy(node_at(self, list, list->count++), original, self->stride);
}

/* Sets the fields of a node whose colours end with `length` points. With a content, `missing` of
 * the later points are still to be coloured, and the first of them must leave room for the others.
 */
static void start_node(const orderly *self, node *made, uint32_t length, uint32_t missing)
{
    made->is_unsent = missing == 0;
    made->child_count = (self->degree - length) * (self->colors - 1);
    made->next_child = missing > 0 ? (missing - 1) * (self->colors - 1) : 0;
    if (self->has_content && missing == 0)
        made->next_child = made->child_count;
}

/* Moves the parent itself, and as many of its children as the batch has room for, to `grown`. */
static bool expand(orderly *self, node *parent)
{
    if (parent->is_unsent) {
        node *alone = push(self, &self->grown, parent);
        if (!alone)
            return false;
        alone->next_child = alone->child_count;
        parent->is_unsent = false;
    }
    uint16_t used[POLYA_MAX_LISTED_COLORS] = {0};
    for (uint32_t point = 0; self->has_content && point < self->degree; point++)
        used[parent->colors[point]]++;
    for (; !is_spent(parent) && self->candidate_count < self->capacity; parent->next_child++) {
        const uint32_t point = self->degree - 1 - parent->next_child / (self->colors - 1);
        const uint32_t color = 1 + parent->next_child % (self->colors - 1);
        if (self->has_content && used[color] == self->content[color])
            continue;
        node *child = push(self, &self->grown, parent);
        if (!child)
            return false;
        child->colors[point] = (uint8_t)color;
        start_node(self, child, point + 1, self->has_content ? used[0] - self->content[0] - 1U : 0);
        self->places[self->candidate_count] = self->grown.count - 1;
        memcpy(self->candidates + (size_t)self->candidate_count++ * self->degree, child->colors,
               self->degree);
    }
    return true;
}

/* Expands nodes from the top of the stack for one batch, into `grown`. */
static polya_status grow_batch(orderly *self)
{
    self->candidate_count = 0;
    while (self->stack.count > 0 && self->candidate_count < self->capacity) {
        node *top = node_at(self, &self->stack, self->stack.count - 1);
        if (!expand(self, top))
            return OUT_OF_MEMORY(self->why);
        self->stack.count -= is_spent(top);
    }
    const polya_status status =
        coloring_test_run(self->test, self->verdicts, self->candidates, self->candidate_count);
    for (uint32_t i = 0; status == POLYA_OK && i < self->candidate_count; i++)
        if (!self->verdicts[i])
            *node_at(self, &self->grown, self->places[i]) = (node){0, 0, false};
    return status;
}

static polya_status restack(orderly *self)
{
    while (self->grown.count > 0) {
        const node *last = node_at(self, &self->grown, --self->grown.count);
        if (!is_spent(last) && !push(self, &self->stack, last))
            return OUT_OF_MEMORY(self->why);
    }
    return POLYA_OK;
}

/* Grows whole levels of the tree until there are enough nodes, and keeps a contiguous share. */
static polya_status keep_share(orderly *self, shard share)
{
    const size_t most = MOST_SHARED_POINTS / (self->degree + sizeof(node));
    const size_t wanted = smaller((size_t)NODES_A_SHARD * share.count, most);
    polya_status status = POLYA_OK;
    for (uint32_t level = 0;
         status == POLYA_OK && level < self->degree && self->stack.count < wanted; level++) {
        while (status == POLYA_OK && self->stack.count > 0 && self->grown.count < most)
            status = grow_batch(self);
        if (status == POLYA_OK)
            status = restack(self);
    }
    const size_t count = self->stack.count;
    const size_t bottom = count - count * (share.index + 1) / share.count;
    self->stack.count = count - count * share.index / share.count - bottom;
    memmove(self->stack.bytes, node_at(self, &self->stack, bottom),
            self->stack.count * self->stride);
    return status;
}

polya_status orderly_open(polya_context *ctx, orderly **opened, device *on,
                          const polya_group *group, const orbit_question *asked, shard share)
{
    orderly *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    const uint32_t degree = group->degree;
    *self = (orderly){.why = &ctx->why,
                      .degree = degree,
                      .colors = asked->number,
                      .has_content = asked->kind == BY_CONTENT,
                      .stride = (degree / sizeof(node) + 2) * sizeof(node),
                      .capacity = (uint32_t)smaller(BATCH_POINTS / (degree + 1), MOST_CANDIDATES)};
    if (self->has_content)
        memcpy(self->content, asked->content, self->colors * sizeof(uint16_t));
    self->places = calloc(self->capacity, sizeof *self->places);
    self->candidates = calloc(self->capacity, degree + 1);
    self->verdicts = calloc(self->capacity, 1);
    self->stack = (node_list){calloc(1, self->stride), 1, 1};

    polya_status status = OUT_OF_MEMORY(&ctx->why);
    if (self->places && self->candidates && self->verdicts && self->stack.bytes) {
        start_node(self, node_at(self, &self->stack, 0), 0,
                   self->has_content ? degree - self->content[0] : 0);
        status =
            coloring_test_open(ctx, &self->test, self->point_places, on, group, self->capacity);
    }
    if (status == POLYA_OK && share.count > 1)
        status = keep_share(self, share);
    if (status == POLYA_OK)
        *opened = self;
    else
        orderly_close(self);
    return status;
}

void orderly_close(orderly *self)
{
    if (!self)
        return;
    coloring_test_close(self->test);
    free(self->stack.bytes);
    free(self->grown.bytes);
    free(self->places);
    free(self->candidates);
    free(self->verdicts);
    free(self);
}

polya_status orderly_next(orderly *self, const uint8_t **coloring)
{
    polya_status status = POLYA_OK;
    *coloring = NULL;
    while (status == POLYA_OK && self->stack.count > 0 && !*coloring) {
        node *top = node_at(self, &self->stack, self->stack.count - 1);
        if (top->is_unsent) {
            top->is_unsent = false;
            for (uint32_t point = 0; point < self->degree; point++)
                self->given[point] = top->colors[self->point_places[point]];
            *coloring = self->given;
        } else if (is_spent(top)) {
            self->stack.count--;
        } else {
            status = grow_batch(self);
            status = status != POLYA_OK ? status : restack(self);
        }
    }
    return status;
}
