/* Cuts a list into shards of about equal length, without making it. A weighted sample of the
 * colourings' beginnings grows a place at a time, and is thinned evenly whenever it is too large.
 * Beginnings of different sums are thinned apart, since rare ones may lead to most of the list
 * (Chen, "Heuristic sampling", 1992). The cuts depend on the scope and the number of shards alone.
 */
#ifndef POLYA_ORBIT_LIST_SHARD_BOUNDS_H
#define POLYA_ORBIT_LIST_SHARD_BOUNDS_H

#include "job/job.h"
#include "orbit/list/scope.h"

/* Narrows the scope of a whole list, of about `length` colourings, to a shard. It then points into
 * `bounds`. */
polya_status shard_narrow_scope(list_scope *scope, uint8_t bounds[2][POLYA_MAX_DEGREE],
                                double length, shard share);

#endif
