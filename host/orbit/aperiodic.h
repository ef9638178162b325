/* Colourings that only the identity keeps. Each orbit of them has as many members as the group, and
 * their number is a signed sum over subgroups of the colourings that each keeps. Such a colouring
 * is constant on the subgroup's orbits, as it is on the cycles of an element. So the sum is a cycle
 * index with signs, and whatever is asked of a group's index can be asked of this one. */
#ifndef POLYA_ORBIT_APERIODIC_H
#define POLYA_ORBIT_APERIODIC_H

#include "orbit/family_classes.h"

/* Fills an empty index. Beyond the cyclic and dihedral families, it refuses a large group. */
polya_status aperiodic_index(polya_context *ctx, tally *index, mpz_t order,
                             const polya_group *group);

#endif
