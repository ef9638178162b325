/* How many units to cut a search into. */
#ifndef POLYA_COVER_TREE_SIZE_H
#define POLYA_COVER_TREE_SIZE_H

#include "cover/problem.h"

/* From Knuth's estimate of the size of the tree, by random paths from a fixed seed. Stored runs
 * depend on the result. Returns 0 when memory runs out. */
uint64_t cover_choose_units(const cover_problem *problem);

#endif
