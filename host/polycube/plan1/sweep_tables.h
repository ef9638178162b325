/* The constant tables of connecting_sets.h and its users: binomials, and the set partitions of five
 * slots, with the result of joining slots or taking one out. */
#ifndef POLYA_POLYCUBE_PLAN1_SWEEP_TABLES_H
#define POLYA_POLYCUBE_PLAN1_SWEEP_TABLES_H

#include "polycube/plan1/checkerboard_layout.h"

/* `tables` starts as zeros. */
void plan1_sweep_tables_fill(checkerboard_tables *tables);

#endif
