/* The first levels of the fixed search: all small skeletons, up to the lattice's symmetries. */
#ifndef POLYA_POLYCUBE_FIXED_ROOTS_H
#define POLYA_POLYCUBE_FIXED_ROOTS_H

#include "polycube/bipartite.h"

typedef struct {
    uint32_t size, leaves;
    uint32_t copies;                     /* The fixed skeletons that it stands for. */
    int8_t cells[MOST_BLACKS][MAX_AXES]; /* If it has leaves, the last cell is one. */
} search_root;

/* Starts as zeros; free() its items. */
typedef struct {
    search_root *items;
    size_t count, capacity;
} root_list;

/* Lists those of up to `size` cells, smaller ones first. Their order is part of the plan. Returns
 * false when memory runs out. */
bool roots_list(root_list *roots, const bipartite_lattice *in, uint32_t size);

lattice_vector root_cell(const search_root *of, uint32_t index);

#endif
