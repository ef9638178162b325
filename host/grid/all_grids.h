/* Counts all Sudoku solution grids. First bands of one class (bands.h) have equally many
 * completions, so only one of each class is completed. */
#ifndef POLYA_GRID_ALL_GRIDS_H
#define POLYA_GRID_ALL_GRIDS_H

#include "grid/bands.h"

/* For the boxes of bands.h. Each class is stood for by its least layout, or by its greatest. */
polya_status all_grids_count(fault *why, mpz_t grids, box_shape box, bool takes_greatest);

#endif
