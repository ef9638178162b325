/* The constants of Redelmeier's search in growth.h, which the host needs to lay out its queues. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_GROWTH_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_GROWTH_LAYOUT_H

#include "polycube/checkerboard/sweep/sweep_layout.h"

enum { GROW_STAGE = FIRST_SEARCH_STAGE };

enum {
    MOST_GROWN = 96, /* Cells. For so many, the queues of all sizes number just under MAX_QUEUES. */
    GROWTH_DIGIT = 2, /* Bits. */
};

#endif
