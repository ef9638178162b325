/* The bounds on the numbers of pieces that a sweep must enforce. Each multiplies its states, so
 * those that follow from the others and from the volume are dropped. */
#ifndef POLYA_PACKING_MEMO_BOUNDS_H
#define POLYA_PACKING_MEMO_BOUNDS_H

#include "packing/placements.h"

#define UNBOUNDED UINT32_MAX

typedef struct {
    uint32_t least; /* 0 for no bound. */
    uint32_t most;  /* Below the number of cells, or UNBOUNDED. */
} kind_bounds;

/* Fills one for each kind, the hole included. Returns false if some kind cannot be placed as often
 * as it must. */
bool bounds_find(kind_bounds bounds[MAX_KINDS], const placement_set *all);

#endif
