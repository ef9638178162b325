/* The stage that lists most of a group's colourings, on the host. It fills a block of places at a
 * time, in all ways at once, and goes on from each filling that sliced_search.h finds greatest with
 * zeros after it. The reason is that of orderly.h. */
#ifndef POLYA_ORBIT_LIST_SLICED_STAGE_H
#define POLYA_ORBIT_LIST_SLICED_STAGE_H

#include "job/plan.h"
#include "orbit/list/scope.h"

/* Whether it beats the orderly tree, for a list of about so many colourings. */
bool sliced_stage_suits(const list_scope *scope, double length);

/* It has one task. */
stage sliced_stage(list_scope *scope);

#endif
