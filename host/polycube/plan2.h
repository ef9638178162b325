/* Plan 2 of the polycube count by the checkerboard method, which new counts take. It joins three
 * stages: all fixed shapes, those with a mirror through the centres of cells, and those with any
 * other symmetry. */
#ifndef POLYA_POLYCUBE_PLAN2_H
#define POLYA_POLYCUBE_PLAN2_H

#include "polycube/checkerboard_search.h"

/* Bytes that are enough for one worker of each stage, at any size. */
enum { PLAN2_MEMORY = 48 << 20 };

extern const checkerboard_search plan2_search;

#endif
