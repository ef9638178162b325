/* The stage that counts the polycubes with a mirror through the centres of cells, with
 * count_halves.cl. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_HALVES_STAGE_H
#define POLYA_POLYCUBE_SYMMETRIC_HALVES_STAGE_H

#include "polycube/checkerboard/colorings.h"

/* The most black cells that the stage goes to. */
uint32_t halves_largest(uint32_t cells);

/* Returns false when memory runs out. */
bool halves_add_stage(plan *work, uint32_t cells, bool is_other_split);

coloring_table halves_colorings(bool is_edge_mirror);

#endif
