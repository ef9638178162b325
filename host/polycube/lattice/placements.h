/* The ways in which a subgroup of turns can act on the cells.
 *
 * If each turn of a subgroup maps a shape to a translate, then with the right shifts they map it to
 * itself. That group is a placement: it says where the centre, axes and mirrors lie among the
 * cells. So the fixed shapes that a subgroup keeps are those of its placements, each taken once up
 * to translation. */
#ifndef POLYA_POLYCUBE_LATTICE_PLACEMENTS_H
#define POLYA_POLYCUBE_LATTICE_PLACEMENTS_H

#include "polycube/lattice/subgroups.h"

enum { MOST_PLACEMENTS = 16 }; /* The centres of inversion in four dimensions. */

typedef struct {
    subgroup turns;
    lattice_vector shifts[MOST_SUBGROUP_ORDER]; /* Of each, in the same order. */
    uint32_t copies; /* The placements that differ from it only by a turn of the lattice. */
} placement;

/* Lists one of each set of copies, and returns their number. */
uint32_t placements_list(placement found[MOST_PLACEMENTS], const point_group *in,
                         const subgroup *of);

/* The powers of a symmetry of finite order. */
placement placement_of_powers(const point_group *in, const cell_map *generator, uint32_t copies);

static inline cell_map placement_map(const point_group *in, const placement *of, uint32_t index)
{
    return (cell_map){in->maps[of->turns.turns[index]].turn, of->shifts[index]};
}

/* Whether it is a mirror that passes through cells. */
bool placement_is_cell_mirror(const point_group *in, const placement *of);

/* Narrows a box on the axes along which the placement can slide, so that it holds one of each set
 * of cells that sliding makes alike. */
void placement_stop_sliding(point_box *box, const point_group *in, const placement *of);

#endif
