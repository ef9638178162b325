/* A skeleton is the black cells of a shape, and its graph joins those that touch. All lanes hold
 * skeletons of one size. A set of cells has a bit for each. */
#ifndef POLYA_KERNELS_POLYCUBE_SKELETON_OF_LANES_H
#define POLYA_KERNELS_POLYCUBE_SKELETON_OF_LANES_H

#include "points.h"

typedef struct {
    place places[MOST_BLACKS];
    point points[MOST_BLACKS];
    lanes neighbors[MOST_BLACKS];
    lanes leaves, links; /* The cells with one neighbour, and those with two. */
    uint size;
} skeleton;

INLINE void add_cell(skeleton *shape, lattice in, place cell)
{
    shape->places[shape->size] = cell;
    shape->points[shape->size++] = point_at(cell, in->form);
}

INLINE lanes all_cells(const skeleton *shape)
{
    return (1U << shape->size) - 1;
}

static void find_neighbors(skeleton *shape, lattice in)
{
    for (uint i = 0; i < shape->size; i++) {
        const point cell = shape->points[i];
        lanes earlier = 0;
        for (uint j = 0; j < i; j++) {
            const condition is_neighbor = touches(in, cell, shape->points[j]);
            earlier |= only(is_neighbor, 1U << j);
            shape->neighbors[j] |= only(is_neighbor, 1U << i);
        }
        shape->neighbors[i] = earlier;
    }
    lanes once = 0;
    lanes twice = 0;
    lanes thrice = 0;
    for (uint i = 0; i < shape->size; i++) {
        thrice |= twice & shape->neighbors[i];
        twice |= once & shape->neighbors[i];
        once |= shape->neighbors[i];
    }
    shape->leaves = once & ~twice;
    shape->links = twice & ~thrice;
}

INLINE void take_skeleton(skeleton *shape, lattice in, reader *from, uint size)
{
    shape->size = 0;
    for (uint i = 0; i < size; i++)
        add_cell(shape, in, take_place(from));
    find_neighbors(shape, in);
}

#endif
