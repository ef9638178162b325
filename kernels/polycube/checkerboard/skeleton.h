/* A skeleton is the black cells of a shape, and its graph joins those that touch. All lanes hold
 * skeletons of one size. A set of cells has a bit for each. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SKELETON_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_SKELETON_H

#include "points.h"

#ifndef MOST_UNROLLED_CELLS
#define MOST_UNROLLED_CELLS MOST_BLACKS
#endif

/* Unrolled, so that what it indexes can stay in registers. Such an array starts as zeros, or its
 * unused part would keep registers from one batch to the next. */
#define FOR_EACH_CELL(index, size) UNROLL_UP_TO (index, size, MOST_UNROLLED_CELLS)

typedef struct {
    place places[MOST_BLACKS];
    lanes neighbors[MOST_BLACKS];
    uint size;
} skeleton;

typedef struct {
    lanes leaves; /* The cells with one neighbour, */
    lanes links;  /* with two, */
    lanes forks;  /* and with three. */
} cells_by_degree;

INLINE lanes all_cells(const skeleton *shape)
{
    return (1U << shape->size) - 1;
}

INLINE cells_by_degree degrees_of(const skeleton *shape)
{
    lanes over[4] = {0}; /* The cells with more neighbours than so many. */
    FOR_EACH_CELL (i, shape->size) {
        over[3] |= over[2] & shape->neighbors[i];
        over[2] |= over[1] & shape->neighbors[i];
        over[1] |= over[0] & shape->neighbors[i];
        over[0] |= shape->neighbors[i];
    }
    return (cells_by_degree){over[0] ^ over[1], over[1] ^ over[2], over[2] ^ over[3]};
}

INLINE void take_skeleton(skeleton *shape, reader *from, uint size)
{
    shape->size = size;
    for (uint i = 0; i < size; i++) {
        shape->places[i] = take_place(from);
        shape->neighbors[i] = take(from);
    }
}

INLINE void put_skeleton(writer *to, const skeleton *shape)
{
    FOR_EACH_CELL (i, shape->size) {
        put_place(to, shape->places[i]);
        put(to, shape->neighbors[i]);
    }
}

#endif
