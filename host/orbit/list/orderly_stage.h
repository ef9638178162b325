/* The stage that lists orbits. The tree of orderly.h is cut into subtrees, and a task writes the
 * colourings of one. A shard is a range of subtrees. */
#ifndef POLYA_ORBIT_LIST_ORDERLY_STAGE_H
#define POLYA_ORBIT_LIST_ORDERLY_STAGE_H

#include "job/job.h"
#include "job/launch/record_stream.h"
#include "orbit/list/greatest_colorings.h"
#include "orbit/list/orderly.h"

/* Starts as zeros. Clear it even after a failure. */
typedef struct {
    orderly_tree tree;
    coloring_tables tables;
    node_list subtrees; /* As a stack: the last one is task 0. */
    bool is_shared;     /* Among devices. */
} orbit_listing;

void orbit_listing_clear(orbit_listing *listing);

/* A record has a colour for each point. `listing` must outlive the list. */
polya_status orbit_list_plan(polya_context *ctx, list_plan *list, orbit_listing *listing,
                             const device_list *devices, const polya_group *group,
                             const orbit_question *asked, shard share);

#endif
