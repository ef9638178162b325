/* A placement as the search for symmetric shapes uses it, and as count_invariant.cl reads it. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H
#define POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H

#include "polycube/lattice/placements.h"

#include "polycube/symmetric/invariant_layout.h"

typedef struct {
    const point_group *whole;
    const cell_lattice *lattice;
    const placement *placed;
    bool is_guided; /* See cell_group. */
    uint32_t order;
    cell_map maps[MOST_ORDER];
    uint32_t within[MOST_ORDER]; /* The set of the maximal subgroups that hold each. */
} acting_group;

/* The first two must outlive it. */
acting_group acting_group_of(const point_group *whole, const placement *placed, bool is_guided);

/* Sets the tables' faces. */
void cell_groups_prepare(invariant_tables *tables, const cell_lattice *in);

void cell_group_fill(cell_group *group, const acting_group *from);

/* As in invariant_layout.h, for the orbit of a cell that so many other elements keep. */
static inline uint32_t rank_by_size(uint32_t coinciding)
{
    return coinciding < SHORT_RANK ? SHORT_RANK - coinciding : 0;
}

#endif
