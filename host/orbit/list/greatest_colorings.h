/* Tests on a device which colourings of a batch are the greatest of their orbits, with
 * greatest_colorings.cl. */
#ifndef POLYA_ORBIT_LIST_GREATEST_COLORINGS_H
#define POLYA_ORBIT_LIST_GREATEST_COLORINGS_H

#include "device/kernel.h"
#include "orbit/image/chain_tables.h"

typedef struct {
    kernel *k;
    buffer *batch, *colorings, *verdicts;
    coloring_batch sizes;
    uint32_t capacity;              /* The most colourings in a batch. */
    uint32_t count, next, finished; /* Of the batch's searches. */
    uint8_t *part_verdicts;         /* Room for one from each worker. */
} coloring_tester;

typedef struct {
    uint32_t least, most;
} batch_range;

/* Chooses a capacity in the range, to suit the device. `self` starts as zeros; close it in any
 * case. */
polya_status coloring_tester_open(fault *why, coloring_tester *self, device *on,
                                  const chain_tables *tables, batch_range wanted, uint64_t memory);
void coloring_tester_close(coloring_tester *self);

/* The colourings lie coloring_stride() apart. */
void coloring_tester_start(coloring_tester *self, const uint8_t *colorings, uint32_t count);

static inline bool coloring_tester_is_done(const coloring_tester *self)
{
    return self->finished == self->count;
}

/* One launch, unless it is done. The last one writes the verdicts. */
polya_status coloring_tester_advance(coloring_tester *self, uint8_t *is_greatest);

#endif
