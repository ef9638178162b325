/* Lists the roots from which the tasks of fixed_search.h start: all small skeletons, the black
 * cells of a shape, once each up to the lattice's symmetries. A core is a skeleton in which no cell
 * has just one neighbour. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_ROOTS_H
#define POLYA_POLYCUBE_CHECKERBOARD_ROOTS_H

#include "polycube/checkerboard/bipartite.h"

typedef struct {
    uint32_t size;
    uint32_t leaves; /* A set. */
    uint32_t copies; /* The fixed skeletons that it stands for. */
    int8_t cells[MOST_BLACKS][MAX_AXES];
    uint16_t neighbors[MOST_BLACKS];
} search_root;

/* Starts as zeros; free() its items. */
typedef struct {
    search_root *items;
    size_t count, capacity;
} root_list;

/* Lists those of up to `size` cells, and the cores of up to `core_size`, at most two more: dense
 * skeletons are the likeliest to be symmetric, and the search would repeat their descendants.
 * Smaller ones first. Their order is part of the plan. Returns false when memory runs out. */
bool roots_list(root_list *roots, const bipartite_lattice *in, uint32_t size, uint32_t core_size);

/* Given a root's size and its cells, finds its graph, and puts the cells in an order in which the
 * search could have added them: the newest first, which is a leaf if there is one. */
void root_arrange(search_root *root, const bipartite_lattice *in);

lattice_vector root_cell(const search_root *of, uint32_t index);

#endif
