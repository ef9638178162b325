/* The stage that counts polycubes by visiting every free one. */
#ifndef POLYA_POLYCUBE_FRONTIER_FRONTIER_COUNT_H
#define POLYA_POLYCUBE_FRONTIER_FRONTIER_COUNT_H

#include "job/plan.h"
#include "polycube/frontier/frontier.h"

enum { FRONTIER_MAX_ROOT_SIZE = 10 };

/* Of the shapes that tasks start from. */
uint32_t frontier_root_size(uint32_t cells, bool is_other_split);

/* Returns false when memory runs out. */
bool frontier_add_stage(plan *work, uint32_t cells, shape_box box, bool is_other_split);

void frontier_counts(mpz_t fixed, mpz_t free_count, mpz_t achiral, const sums *total, uint32_t n);

#endif
