/* For clue patterns that must have a symmetry, such as a half turn. Its orbits of cells, the sites,
 * are each all clues or all blanks. This finds them, and the grid's symmetries that a search needs
 * to tell such patterns apart: those that permute the sites, and one from each coset of those. */
#ifndef POLYA_PATTERN_SITES_H
#define POLYA_PATTERN_SITES_H

#include "pattern/question.h"

#include "pattern/pattern_layout.h"

/* Each cell's site, by its least cell. */
cell_images sites_find(grid_shape shape, uint32_t symmetry);

/* `items` is released by free(), even after a failure. */
typedef struct {
    cell_images *items;
    size_t count, capacity;
} symmetry_list;

/* The symmetries that take sites to sites. */
polya_status sites_find_keepers(fault *why, symmetry_list *found, grid_shape shape,
                                const cell_images *sites);

/* One symmetry for each image of the set of sites, with the identity first. */
polya_status sites_find_cosets(fault *why, symmetry_list *found, grid_shape shape,
                               const cell_images *sites);

#endif
