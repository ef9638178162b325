/* Counts the Sudoku solution grids that a symmetry keeps, up to renaming the digits. These are the
 * terms of Burnside's lemma for the essentially different grids, after Russell and Jarvis. */
#ifndef POLYA_GRID_FIXED_GRIDS_H
#define POLYA_GRID_FIXED_GRIDS_H

#include "group/grid_symmetry.h"

typedef struct grid_templates grid_templates;

/* For a grid of at most 9x9. Released by free(); NULL when memory runs out. */
grid_templates *grid_templates_new(grid_shape shape);

/* For any symmetry but the identity. One that transposes must move its rows or its columns only. */
polya_status fixed_grids_count(polya_context *ctx, uint64_t *count, const grid_templates *all,
                               const grid_symmetry *by);

#endif
