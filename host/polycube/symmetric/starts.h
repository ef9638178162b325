/* The partial shapes from which the tasks of count_invariant.cl start.
 *
 * Each is a root, the first orbit of cells of a symmetric shape, or is a few orbits larger. A turn
 * of the lattice that keeps the group, the root and the orbits that may follow it maps the root's
 * shapes onto each other. So the first choices are made here, a set of equivalent sites at a time,
 * and only one of each class of choices goes on, with the class's size as its weight. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_STARTS_H
#define POLYA_POLYCUBE_SYMMETRIC_STARTS_H

#include "polycube/symmetric/cell_groups.h"

/* Starts as zeros but for its first two members; free() its arrays. */
typedef struct {
    uint32_t most_cells;
    bool is_other_split; /* Then no choices are made here. */

    invariant_start *items;
    size_t count, capacity;
    uint32_t *words;
    size_t word_count, word_capacity;
    uint64_t unit_count;
} start_list;

/* Returns false when memory runs out. */
bool starts_add(start_list *starts, const acting_group *under);

#endif
