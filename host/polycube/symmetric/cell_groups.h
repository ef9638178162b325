/* Writes the group that a symmetry generates as count_invariant.cl reads it. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H
#define POLYA_POLYCUBE_SYMMETRIC_CELL_GROUPS_H

#include "polycube/symmetries.h"

#include "polycube/symmetric/invariant_layout.h"

/* Sets the tables' form and faces. Returns false when memory runs out. */
bool cell_groups_prepare(invariant_tables *tables);

void cell_group_fill(cell_group *group, const invariant_tables *tables, const symmetry *generator);

/* A cell as a kernel's word; with an origin of 0, a vector. */
uint32_t cell_word(cell of, int origin);

#endif
