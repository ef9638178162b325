/* What the three forms of lane_grids.h have in common. */
#ifndef POLYA_KERNELS_SUDOKU_LANE_ROUND_H
#define POLYA_KERNELS_SUDOKU_LANE_ROUND_H

#include "common/unrolling.h"

/* What a round of eliminations has led to, as sets of lanes. */
typedef struct {
    uint dead;
    uint resting; /* Nothing was eliminated. */
    uint filled;  /* No cell has several candidates. */
} round_result;

/* The digit is from 1 to `side`, or 0 for a blank. */
INLINE uint candidates_of_clue(uint digit, uint side)
{
    return digit == 0 ? (1U << side) - 1 : 1U << (digit - 1);
}

#endif
