/* Exactly uniform random solution grids. Each choice of all_grids.h is made in proportion to the
 * grids that follow it: the first band's class, the digits of the other bands' columns, and each
 * band's filling. A random renaming and order of the columns then gives any member of the class. */
#ifndef POLYA_GRID_SAMPLER_H
#define POLYA_GRID_SAMPLER_H

#include "sudoku/grid.h"

typedef struct grid_sampler grid_sampler;

/* For boxes that band_check_box() accepts. NULL when memory runs out. */
grid_sampler *grid_sampler_new(box_shape box);
void grid_sampler_free(grid_sampler *self);

/* Writes a digit from 1 for each cell. `random` is a state of kernels/common/random.h. */
void grid_sampler_draw(grid_sampler *self, uint8_t *grid, uint64_t random);

#endif
