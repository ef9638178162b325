/* Counts all Sudoku solution grids. First bands of one class (bands.h) have equally many
 * completions, so only one of each class is completed. */
#ifndef POLYA_GRID_ALL_GRIDS_H
#define POLYA_GRID_ALL_GRIDS_H

#include "grid/bands.h"

/* For the boxes of bands.h. Each class is stood for by its least layout, or by its greatest. */
polya_status all_grids_count(fault *why, mpz_t grids, box_shape box, bool takes_greatest);

/* The rest is the steps of that count, which sampler.c retraces. */

typedef struct {
    uint32_t sizes[MOST_LAYOUTS], members[MOST_LAYOUTS]; /* By class. */
    uint32_t fillings[MOST_LAYOUTS];                     /* By layout. */
} class_figures;

/* They start as zeros. */
void all_grids_find_figures(const band_layouts *all, class_figures *figures, bool takes_greatest);

enum { SHARINGS = 56 };

/* The ways in which the two boxes below one of 3x3 can share the rest of its columns' digits. */
typedef struct {
    uint32_t second[SHARINGS], third[SHARINGS]; /* Their splits. */
    uint32_t third_columns[SHARINGS][3];
} sharings;

void all_grids_share_below(const band_layouts *all, sharings below[3], uint32_t layout);

/* Given the sharings of the first stack and the last, writes the fillings of the two lower bands
 * for each sharing of the middle stack. Returns their sum. */
uint32_t all_grids_weigh_sharings(const band_layouts *all, uint32_t weights[SHARINGS],
                                  const class_figures *figures, const sharings below[3],
                                  uint32_t first, uint32_t last);

#endif
