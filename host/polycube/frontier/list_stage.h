/* The stage that lists polycubes. Its roots are all the free shapes of a small size, in shuffled
 * order, and a task writes the descendants of one. So the start of a list is a fair sample, and
 * shards, which are ranges of roots, are about equally long. */
#ifndef POLYA_POLYCUBE_FRONTIER_LIST_STAGE_H
#define POLYA_POLYCUBE_FRONTIER_LIST_STAGE_H

#include "job/job.h"
#include "polycube/frontier/frontier.h"
#include "polycube/question.h"

/* Starts as zeros. Release `roots.cells` by free(), even after a failure. */
typedef struct {
    polycube_question asked;
    uint32_t root_size;
    shape_list roots;
    uint64_t first_root; /* Of the shard. */
} polycube_listing;

/* Grows the roots on a device, and makes the shard's stage, which `listing` must outlive. */
polya_status polycube_list_stage(polya_context *ctx, stage *made, polycube_listing *listing,
                                 device *on, polycube_question asked, shard share);

#endif
