/* Plan 1 of the checkerboard method. It finishes the checkpoints and shards of polya 0.1, and is
 * the second search of a double check. Its tasks and their values never change. */
#ifndef POLYA_POLYCUBE_PLAN1_PLAN1_H
#define POLYA_POLYCUBE_PLAN1_PLAN1_H

#include "polycube/checkerboard_search.h"

extern const checkerboard_search plan1_search;

#endif
