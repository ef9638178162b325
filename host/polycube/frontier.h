/* Growing free polycubes on a device, one batch of one size at a time.
 *
 * Each size has a buffer. A launch grows parents from the largest size that has any into the
 * empty buffer of the next, and pauses when that is full. So memory does not depend on how many
 * shapes there are. */
#ifndef POLYA_POLYCUBE_FRONTIER_H
#define POLYA_POLYCUBE_FRONTIER_H

#include "device/kernel.h"

#include "frontier_layout.h"

typedef struct frontier frontier;

typedef struct {
    uint64_t fixed, free, achiral;
} shape_tally;

/* Shapes of one size, as the kernel stores them. All zeros is the empty list. */
typedef struct {
    uint16_t *cells;
    size_t count, capacity;
} shape_list;

/* Has buffers for the sizes 1..max_stored. `why` must outlive it. */
polya_status frontier_open(fault *why, frontier **opened, device *on, uint32_t max_stored,
                           uint64_t memory);
void frontier_close(frontier *self);

uint64_t frontier_memory(const frontier *self);

/* The most shapes that a buffer holds. */
uint32_t frontier_capacity(const frontier *self);

/* The time that a launch aims at. */
double frontier_target_seconds(const frontier *self);

bool frontier_is_empty(const frontier *self);

/* Puts shapes into an empty frontier. */
void frontier_load(frontier *self, const uint16_t *cells, uint32_t count, uint32_t size);

/* One launch, on a frontier that is not empty. Adds the children to tallies[their size]. Those of
 * size `goal` are not grown further, and are appended to `harvest` unless that is NULL. */
polya_status frontier_advance(frontier *self, shape_tally *tallies, shape_list *harvest,
                              uint32_t goal);

#endif
