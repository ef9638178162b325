/* The stages that search the tree of orderly.h, on the host or on devices. The tree is cut into
 * subtrees, and a task writes the colourings of one. */
#ifndef POLYA_ORBIT_LIST_ORDERLY_STAGE_H
#define POLYA_ORBIT_LIST_ORDERLY_STAGE_H

#include "job/plan.h"
#include "orbit/list/orderly.h"

/* Starts as zeros, and must outlive its stages. Release `subtrees.bytes` by free(). */
typedef struct {
    orderly_tree tree;
    node_list subtrees;  /* As a stack: the last one is task 0. */
    bool is_shared;      /* Among devices. */
    double host_seconds; /* That are left. */
} orderly_listing;

polya_status orderly_listing_start(fault *why, orderly_listing *listing, const list_scope *scope);

/* It ends after about so many seconds of searching, and leaves the rest in `subtrees`. */
stage orderly_host_stage(orderly_listing *listing, double seconds);

/* Chooses the devices too. The group must have its tables. */
polya_status orderly_device_stage(polya_context *ctx, stage *made, device_list *devices,
                                  orderly_listing *listing);

#endif
