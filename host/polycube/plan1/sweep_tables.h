/* The constant tables of the checkerboard kernels: binomials, and partitions of five slots. */
#ifndef POLYA_POLYCUBE_PLAN1_SWEEP_TABLES_H
#define POLYA_POLYCUBE_PLAN1_SWEEP_TABLES_H

#include "polycube/plan1/checkerboard_layout.h"

/* `tables` starts as zeros. */
void plan1_sweep_tables_fill(checkerboard_tables *tables);

#endif
