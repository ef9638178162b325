/* A unit of the fixed count, straight from its definition. Every skeleton is formed and then
 * evaluated by the recurrence over subsets, with no sweep, no leaf factors and no tally. */
#ifndef POLYA_TESTS_POLYCUBE_PLAIN_TASK_H
#define POLYA_TESTS_POLYCUBE_PLAIN_TASK_H

#include "polycube/plan1/checkerboard_layout.h"

#include "shape/lattice.h"

#include <gmp.h>

/* Puts a skeleton's cells in the order in which its line of parents adds them. */
void plan1_plain_task_order(cell *cells, unsigned size, const skeleton_tables *tables);

/* Adds the unit's scaled sums to totals[cells]. Of the tables it reads only the plan's numbers
 * and the root. Returns the number of skeletons evaluated. */
uint64_t plan1_plain_task_run(mpz_t totals[MAX_CELLS + 1], const skeleton_tables *tables,
                              uint64_t unit);

#endif
