/* What the stages of count_spanning.cl share. A skeleton is queued as its cells with their
 * neighbours, its frame and its weight. If it has leaves, its newest cell is one. */
#ifndef POLYA_KERNELS_POLYCUBE_SPANNING_SEARCH_H
#define POLYA_KERNELS_POLYCUBE_SPANNING_SEARCH_H

#include "polycube/checkerboard/parent_rule.h"
#include "walls.h"

/* A proposal is one word: a node of the last batch, one of its cells, and two faces to cross. */
enum { PROPOSED_CELL_SHIFT = 8, FIRST_FACE_SHIFT = 16, SECOND_FACE_SHIFT = 24 };

typedef struct {
    const team *team;
    __global const spanning_tables *tables;
    uint largest;
} search;

/* The largest skeletons have no children, and need no survey. */
INLINE writer push_skeleton(search in, uint size, condition keep)
{
    return push(in.team,
                size < in.largest ? in.tables->levels[size].node_queue
                                  : in.tables->sweep.levels[size].order_queue,
                keep);
}

#endif
