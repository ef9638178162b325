/* Orbits of the colourings that use each colour a given number of times. The order of the colours
 * does not matter to that, so a content is sorted, with the least first. */
#ifndef POLYA_ORBIT_CONTENT_H
#define POLYA_ORBIT_CONTENT_H

#include "orbit/classes.h"
#include "orbit/figures.h"

/* Keeps what several contents of one group share. */
typedef struct {
    class_source *source;
    const polya_group *group;
    enum { CONTENT_BY_RULE, CONTENT_BY_SERIES, CONTENT_BY_TYPES } way;

    figures held; /* For the last colours, but for the very last. */
    series_ring ring;
    series counts;

    tally index;
    tally known; /* Counts, by sizes and periods. */
} content_counter;

/* Prepares for `count` contents within `bounds`, which are sorted too. Without bounds it serves any
 * content, and permuted colours. Close it even if this fails. */
polya_status content_counter_open(content_counter *self, class_source *source,
                                  const polya_group *group, const uint16_t *bounds, uint32_t colors,
                                  size_t count);
void content_counter_close(content_counter *self);

/* A cycle of a permutation of the colours: its length, and the points of all its colours. */
typedef struct {
    uint16_t period, points;
} color_cycle;

/* Adds the orbits with this content that the permutation keeps. Sorts the cycles. With bounds, they
 * must be the identity's, one for each colour. */
polya_status content_counter_add(content_counter *self, mpz_t orbits, color_cycle *cycles,
                                 uint32_t cycle_count);

#endif
