/* Two-colourings of pairs as graphs, in nauty's formats graph6 and digraph6. */
#ifndef POLYA_ORBIT_GRAPH6_H
#define POLYA_ORBIT_GRAPH6_H

#include "group/group.h"

enum { GRAPH6_SIZE = POLYA_MAX_DEGREE * 2 / 6 + 64 };

/* What a group's points are: GROUP_PAIRS, GROUP_ORDERED_PAIRS, GROUP_TUPLES (of two) or
 * GROUP_TOURNAMENTS. With GROUP_TRIVIAL they are too few to tell, and with any other, no pairs. */
typedef struct {
    group_form form;
    uint32_t vertices;
} pair_points;

pair_points pair_points_of(const polya_group *group);

/* The number of a pair among them, in lexicographic order. Unordered pairs need a < b. */
uint32_t pair_points_number(pair_points points, uint32_t a, uint32_t b);

polya_status graph6_check(fault *why, pair_points points, uint32_t colors, bool is_directed);

/* A tournament's pair has colour 1 if its arc starts at the lesser vertex. */
void graph6_write(char line[GRAPH6_SIZE], pair_points points, const uint8_t *colors,
                  bool is_directed);

#endif
