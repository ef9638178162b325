/* A tournament as a digraph that has one arc of each pair, so that its group permutes points. A
 * pair has colour 1 if its arc starts at the lesser vertex. */
#ifndef POLYA_ORBIT_CANON_TOURNAMENT_H
#define POLYA_ORBIT_CANON_TOURNAMENT_H

#include "group/group.h"

/* 0 for any other group. */
uint32_t tournament_vertices(const polya_group *group);

/* The group of the digraphs, or a copy of any other. Refuses one with too many points. */
polya_status tournament_or_copy(polya_context *ctx, polya_group **acting, const polya_group *group);

/* The number of the arc that runs the other way. */
uint32_t tournament_reverse(uint32_t arc, uint32_t vertices);

void tournament_to_arcs(uint8_t *arcs, const uint8_t *pairs, uint32_t vertices);

/* `pairs` may be `arcs`. */
void tournament_from_arcs(uint8_t *pairs, const uint8_t *arcs, uint32_t vertices);

#endif
