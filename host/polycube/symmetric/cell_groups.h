/* Writes the group that a symmetry generates as count_invariant.cl reads it. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H
#define POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H

#include "polycube/symmetries.h"

#include "polycube/symmetric/invariant_layout.h"

/* Sets the tables' faces. */
void cell_groups_prepare(invariant_tables *tables);

void cell_group_fill(cell_group *group, const symmetry *generator);

/* The maximal subgroups of a cyclic group that hold this power of its generator, as a set. */
uint32_t subgroups_holding(uint32_t order, uint32_t power);

/* A cell as a kernel's word; with an origin of 0, a vector. */
uint32_t cell_word(cell of, int origin);

#endif
