/* The constant tables of the checkerboard kernels: binomials, and partitions of five slots. */
#ifndef POLYA_POLYCUBE_SWEEP_TABLES_H
#define POLYA_POLYCUBE_SWEEP_TABLES_H

#include "checkerboard_layout.h"

/* `tables` starts as zeros. */
void sweep_tables_fill(checkerboard_tables *tables);

#endif
