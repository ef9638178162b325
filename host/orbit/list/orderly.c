#include "orbit/list/orderly.h"

#include "base/array.h"

#include "orbit/colorings_layout.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH_POINTS = 1 << 20, MOST_CANDIDATES = 1 << 15 };

enum { ARRAYS_OF_A_BATCH = 4 }; /* Grown nodes, candidates, their places, and records. */

/* A child has one more colour other than 0, after all those of its parent. Children are numbered in
 * increasing order: from the last point back, and then by colour. */
typedef struct {
    uint32_t next_child, child_count;
    bool is_unsent;
    uint8_t colors[];
} node;

static node *node_at(const orderly *self, const node_list *list, size_t index)
{
    return (node *)(list->bytes + index * self->tree.stride);
}

static bool is_spent(const node *of)
{
    return !of->is_unsent && of->next_child == of->child_count;
}

/* Returns the copy, or NULL when memory runs out. */
static node *push(const orderly *self, node_list *list, const node *original)
{
    uint8_t *bytes =
        array_reserve(list->bytes, &list->capacity, list->count + 1, self->tree.stride);
    if (!bytes)
        return NULL;
    list->bytes = bytes;
    return memcpy(node_at(self, list, list->count++), original, self->tree.stride);
}

/* Sets the fields of a node whose colours end after `length` places. */
static void start_node(const list_scope *scope, node *made, const color_tally *used,
                       uint32_t length)
{
    made->is_unsent = scope_admits(scope, used, made->colors, scope->degree);
    made->next_child = 0;
    made->child_count =
        scope_is_used_up(scope, used) ? 0 : (scope->degree - length) * (scope->colors - 1);
}

/* Makes the parent's next child a candidate, unless the scope rules it out. */
static bool propose_child(orderly *self, node *parent, color_tally *used)
{
    const list_scope *scope = self->tree.scope;
    const uint32_t place = scope->degree - 1 - parent->next_child / (scope->colors - 1);
    const uint32_t color = 1 + parent->next_child % (scope->colors - 1);
    if (color > scope_ceiling(scope, parent->colors, place)) {
        parent->next_child += scope->colors - color;
        return true;
    }
    parent->next_child++;
    node *child = push(self, &self->grown, parent);
    if (!child)
        return false;
    child->colors[place] = (uint8_t)color;
    color_tally_add(used, color, 1);
    start_node(scope, child, used, place + 1);
    if (child->is_unsent || scope_admits(scope, used, child->colors, place + 1)) {
        self->places[self->candidate_count] = self->grown.count - 1;
        memcpy(self->candidates + (size_t)self->candidate_count++ * coloring_stride(scope->degree),
               child->colors, scope->degree);
    } else {
        self->grown.count--;
    }
    color_tally_add(used, color, -1);
    return true;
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
    color_tally used;
    scope_tally(&used, self->tree.scope, parent->colors);
    while (!is_spent(parent) && self->candidate_count < self->tree.capacity)
        if (!propose_child(self, parent, &used))
            return false;
    return true;
}

orderly_tree orderly_tree_of(const list_scope *scope)
{
    return (orderly_tree){scope, (scope->degree / sizeof(node) + 2) * sizeof(node),
                          (uint32_t)smaller(BATCH_POINTS / (scope->degree + 1), MOST_CANDIDATES)};
}

/* A batch leaves at most about its size on the stack, at each depth of the tree. */
uint32_t orderly_most_candidates(const orderly_tree *tree, uint64_t memory)
{
    const list_scope *scope = tree->scope;
    const uint64_t depth = scope->degree - (scope->has_content ? scope->least[0] : 0U);
    return (uint32_t)smaller(memory / ((depth + ARRAYS_OF_A_BATCH) * tree->stride), UINT32_MAX);
}

bool orderly_init(orderly *self, const orderly_tree *tree)
{
    *self =
        (orderly){.tree = *tree,
                  .places = calloc(tree->capacity, sizeof *self->places),
                  .candidates = calloc(tree->capacity, coloring_stride(tree->scope->degree) + 1),
                  .verdicts = calloc(tree->capacity, 1)};
    return self->places && self->candidates && self->verdicts;
}

void orderly_clear(orderly *self)
{
    free(self->stack.bytes);
    free(self->grown.bytes);
    free(self->places);
    free(self->candidates);
    free(self->verdicts);
}

bool orderly_make_root(node_list *stack, const orderly_tree *tree)
{
    node *root = calloc(1, tree->stride);
    if (!root)
        return false;
    start_node(tree->scope, root, &(color_tally){0}, 0);
    *stack = (node_list){(uint8_t *)root, 1, 1};
    return true;
}

bool orderly_push_nodes(orderly *self, const node_list *stack, size_t first, size_t count)
{
    for (size_t i = stack->count - first - count; i < stack->count - first; i++)
        if (!push(self, &self->stack, node_at(self, stack, i)))
            return false;
    return true;
}

bool orderly_propose(orderly *self)
{
    self->candidate_count = 0;
    while (self->stack.count > 0 && self->candidate_count < self->tree.capacity) {
        node *top = node_at(self, &self->stack, self->stack.count - 1);
        if (!expand(self, top))
            return false;
        self->stack.count -= is_spent(top);
    }
    return true;
}

void orderly_prune(orderly *self)
{
    for (uint32_t i = 0; i < self->candidate_count; i++)
        if (!self->verdicts[i])
            *node_at(self, &self->grown, self->places[i]) = (node){0, 0, false};
}

bool orderly_restack(orderly *self)
{
    while (self->grown.count > 0) {
        const node *last = node_at(self, &self->grown, --self->grown.count);
        if (!is_spent(last) && !push(self, &self->stack, last))
            return false;
    }
    return true;
}

const uint8_t *orderly_next(orderly *self)
{
    for (; self->stack.count > 0; self->stack.count--) {
        node *top = node_at(self, &self->stack, self->stack.count - 1);
        if (top->is_unsent) {
            top->is_unsent = false;
            return top->colors;
        }
        if (!is_spent(top))
            break;
    }
    return NULL;
}
