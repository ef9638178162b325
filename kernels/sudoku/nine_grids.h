/* Lanes of 9x9 grids, in the form that suits the device; see lane_grids.h. */
#ifndef POLYA_KERNELS_SUDOKU_NINE_GRIDS_H
#define POLYA_KERNELS_SUDOKU_NINE_GRIDS_H

#include "nines_packed.h"
#include "nines_vector.h"

typedef nines_worker grids_worker;

INLINE void set_box(grids *self, uint box_rows, uint box_columns)
{
    (void)self;
    (void)box_rows;
    (void)box_columns;
}

INLINE uint side_of(const grids *self)
{
    (void)self;
    return 9;
}

#endif
