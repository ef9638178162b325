/* Lists the small skeletons, the black cells of a shape, from which the tasks of count_skeletons.cl
 * start. */
#ifndef POLYA_POLYCUBE_PLAN1_SKELETON_ROOTS_H
#define POLYA_POLYCUBE_PLAN1_SKELETON_ROOTS_H

#include "polycube/plan1/checkerboard_layout.h"

#include <stddef.h>

/* One of each skeleton of 1..max_size cells up to the 48 symmetries, by size and then in a fixed
 * order. max_size is at most MAX_ROOT_CELLS. The caller frees them; NULL when memory runs out. */
skeleton_root *plan1_skeleton_roots_list(size_t *count, uint32_t max_size);

#endif
