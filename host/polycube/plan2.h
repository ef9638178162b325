/* Plan 2 of the polycube count by the checkerboard method, which new counts take. It joins three
 * stages: all fixed shapes, those with a mirror through the centres of cells, and those with any
 * other symmetry. */
#ifndef POLYA_POLYCUBE_PLAN2_H
#define POLYA_POLYCUBE_PLAN2_H

#include "polycube/checkerboard_search.h"

/* Bytes that are enough for one worker of each stage, at any size. */
enum { PLAN2_MEMORY = 48 << 20 };

extern const checkerboard_search plan2_search;

/* The checkerboard colourings of fixed shapes with so many black and white cells, from sums that
 * have passed check_sums(). Either number may be 0; together they are from 1 to the job's cells. */
void plan2_colorings(mpz_t shapes, const sums *total, uint32_t black, uint32_t white);

#endif
