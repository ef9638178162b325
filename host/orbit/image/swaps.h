/* Swaps are some elements of order 2, such as the exchange of two neighbouring vertices of a graph.
 * No swap makes a greatest colouring greater. If one commutes with all deeper levels of the chain,
 * that can often be seen before they are chosen, which spares a search the orderings of points that
 * differ only late. */
#ifndef POLYA_ORBIT_IMAGE_SWAPS_H
#define POLYA_ORBIT_IMAGE_SWAPS_H

#include "orbit/image/chain_tables.h"

/* Two points that a swap exchanges. The deeper levels move them as a pair. */
typedef struct {
    uint16_t first, second;    /* In order. */
    uint16_t earliest, latest; /* To which those levels can move the first. */
    bool may_cross;            /* They can move the second before the first. */
} swapped_pair;

typedef struct {
    uint32_t depth; /* It commutes with the levels from this one on. */
    uint32_t pair_count;
    swapped_pair *pairs; /* In the order of their first points. */
} swap;

typedef struct {
    swap *items; /* The deepest first. */
    size_t count;
} swap_list;

/* `list` starts as zeros. Clear it even if memory runs out, when this returns false. */
bool swaps_find(swap_list *list, const chain_tables *tables);
void swaps_clear(swap_list *list);

/* Whether the swap makes the colouring greater. */
bool swap_raises(const swap *self, const uint16_t *colors);
void swap_apply(const swap *self, uint16_t *colors);

/* True only if it does so for the image p -> colors[by[p]], and for each image of that under the
 * levels from the swap's depth on. */
bool swap_always_raises(const swap *self, const uint16_t *colors, const uint16_t *by);

#endif
