/* The symmetries of a lattice up to translation, which are called turns here whether they rotate or
 * reflect. They are found by trying every map of the axes. */
#ifndef POLYA_POLYCUBE_LATTICE_POINT_GROUP_H
#define POLYA_POLYCUBE_LATTICE_POINT_GROUP_H

#include "polycube/lattice/cell_lattice.h"

enum { MOST_TURNS = 384 };

/* Maps the axes, and then shifts. */
typedef struct {
    axis_map turn;
    lattice_vector shift;
} cell_map;

typedef struct {
    cell_lattice lattice;
    uint32_t order;

    /* A symmetry for each turn, the identity first. Only those that swap the two kinds of cell of
     * diamond have a shift. Their order is part of every plan. */
    cell_map maps[MOST_TURNS];
    bool reflects[MOST_TURNS];
    uint16_t inverses[MOST_TURNS];
    uint16_t products[MOST_TURNS][MOST_TURNS]; /* [a][b] does b, and then a. */
} point_group;

/* Released by free(). NULL when memory runs out. */
point_group *point_group_new(const cell_lattice *of);

/* The group's order if it lacks this turn. */
uint32_t point_group_find(const point_group *in, const axis_map *turn);

static inline uint32_t point_group_conjugate(const point_group *in, uint32_t turn, uint32_t by)
{
    return in->products[in->products[by][turn]][in->inverses[by]];
}

static inline lattice_vector cell_mapped(const cell_lattice *in, lattice_vector from,
                                         const cell_map *by)
{
    lattice_vector image = by->shift;
    for (uint32_t axis = 0; axis < in->axes; axis++)
        image.at[axis] += by->turn.signs[axis] * from.at[by->turn.axes[axis]];
    return image;
}

bool cell_map_is_symmetry(const cell_lattice *of, const cell_map *map);

/* The sum of the signs of the axes that stay in place, and whether any does not. */
int turn_trace(const axis_map *turn, uint32_t axes);
bool turn_permutes_axes(const axis_map *turn, uint32_t axes);

#endif
