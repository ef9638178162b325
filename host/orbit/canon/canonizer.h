/* The representative of any colouring, for <polya/orbit_sample.h>. Graphs, digraphs and matrices
 * go to partition_search.h, and all other groups to orbit/image/greatest_image.h. */
#ifndef POLYA_ORBIT_CANON_CANONIZER_H
#define POLYA_ORBIT_CANON_CANONIZER_H

#include "group/group.h"

#include <polya/orbit_sample.h>

/* The vertices of the group's graphs or digraphs, or the shorter side of its matrices; else 0. */
uint32_t canonizer_vertices(const polya_group *group);

/* As the public one, with another limit for a search of partitions. */
polya_status canonizer_new(polya_context *ctx, polya_orbit_canonizer **made,
                           const polya_group *group, uint64_t most_steps);

#endif
