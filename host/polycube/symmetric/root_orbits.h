/* The orbits of cells under a group, and those that can be the root of a symmetric shape: the first
 * of its orbits in the order of kernels/polycube/symmetric/orbits.h. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_ROOT_ORBITS_H
#define POLYA_POLYCUBE_SYMMETRIC_ROOT_ORBITS_H

#include "polycube/symmetric/cell_groups.h"

typedef struct {
    uint32_t name, rank;
    uint32_t size, displacement;
} orbit;

typedef struct {
    const acting_group *under;
    lattice_vector cell;
    orbit first;
    uint32_t apart;      /* The maximal subgroups that hold every element that joins its cells. */
    uint32_t gap_word;   /* The upper half of its untried word. */
    uint32_t widest_gap; /* The most steps, over those subgroups, to an image outside it. */
} root_orbit;

orbit orbit_of(const acting_group *under, lattice_vector member);

static inline bool follows_root(const root_orbit *root, orbit other)
{
    return other.rank + (other.name > root->first.name) > root->first.rank;
}

/* Holds one of each set of roots that differ only by sliding. */
point_box root_box(const acting_group *under, uint32_t most_cells);

/* Returns false unless the point names an orbit that may be the root of a shape of this size. */
bool root_orbit_at(root_orbit *found, const acting_group *under, lattice_vector point,
                   uint32_t most_cells);

#endif
