/* Polya's enumeration theorem: substitutes the series of what a point may hold (figures.h) into a
 * group's cycle index. It works part by part on a group that is built from others, since the index
 * of the whole may be far too large. */
#ifndef POLYA_ORBIT_SUBSTITUTION_H
#define POLYA_ORBIT_SUBSTITUTION_H

#include "orbit/classes.h"
#include "orbit/figures.h"

/* Adds to `orbits`, which is 0, the series that counts the ways to give each point a figure, up to
 * the group, by their total weight. */
void substitute(class_source *source, series_ring *ring, series *orbits, const polya_group *group,
                const figures *held);

/* The same, for the coefficient of the highest power that the ring has. */
void substitute_for_last_term(class_source *source, series_ring *ring, mpz_t orbits,
                              const polya_group *group, const figures *held);

/* The same for weightless colours, and for only the orbits that a permutation of them keeps, given
 * by its type. */
void substitute_permuted_colors(class_source *source, series_ring *ring, series *orbits,
                                const polya_group *group, const cycle_type *colors);

/* About how many steps of the source's meter that takes. */
double substitution_steps(const class_source *source, const polya_group *group);

#endif
