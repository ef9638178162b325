/* The greatest colouring of each orbit, in increasing order, by orderly generation (Read, "Every
 * one a winner", 1978): it stays the greatest of its orbit if its last colour other than 0 becomes
 * 0. So the colourings form a tree, which is searched a batch at a time, in bounded memory. */
#ifndef POLYA_ORBIT_LIST_ORDERLY_H
#define POLYA_ORBIT_LIST_ORDERLY_H

#include "orbit/list/scope.h"

typedef struct {
    const list_scope *scope;
    size_t stride;     /* The bytes of a node. */
    uint32_t capacity; /* The most candidates in a batch. */
} orderly_tree;

orderly_tree orderly_tree_of(const list_scope *scope);

typedef struct {
    uint8_t *bytes;
    size_t count, capacity;
} node_list;

/* A search of the tree. A round of it is: propose, have `verdicts` filled in, prune, restack. */
typedef struct {
    orderly_tree tree;
    node_list stack; /* What is left of the list; the last node comes first. */
    node_list
        grown;      /* The nodes that batches leave, in order; the candidates among them are new. */
    size_t *places; /* Of the candidates in `grown`. */
    uint8_t *candidates; /* They lie coloring_stride() apart. */
    uint8_t *verdicts;   /* Whether each candidate is the greatest of its orbit. */
    uint32_t candidate_count;
} orderly;

/* Those that return bool return false when memory runs out. */

/* With an empty stack. Clear it even if this fails. */
bool orderly_init(orderly *self, const orderly_tree *tree);
void orderly_clear(orderly *self);

/* A stack with the whole tree. */
bool orderly_make_root(node_list *stack, const orderly_tree *tree);

/* Pushes `count` nodes of another stack, from its `first` in the order of the list. */
bool orderly_push_nodes(orderly *self, const node_list *stack, size_t first, size_t count);

/* Expands nodes from the top of the stack into `grown`, for one batch of candidates. */
bool orderly_propose(orderly *self);
void orderly_prune(orderly *self);
bool orderly_restack(orderly *self);

/* The next colouring, valid until the stack grows. NULL if it is empty, or needs a round first. */
const uint8_t *orderly_next(orderly *self);

/* The largest capacity with which a search stays within so many bytes. */
uint32_t orderly_most_candidates(const orderly_tree *tree, uint64_t memory);

#endif
