/* An estimate of a sweep's work, from beams: sweeps that keep only a random sample of each layer.
 *
 * A whole layer is taken to grow as a beam does. That errs upwards, since a beam misses most
 * merges. So two beams run side by side: the more states they have in common, the smaller the layer
 * must be, as in counting animals by capture and recapture. */
#ifndef POLYA_PACKING_MEMO_SWEEP_SIZE_H
#define POLYA_PACKING_MEMO_SWEEP_SIZE_H

#include "packing/memo/sweep.h"

typedef struct {
    uint64_t work;     /* In the unit of work.h. */
    uint64_t bytes;    /* That it takes to need no split. */
    uint64_t own_work; /* Of the beams. */
} sweep_size;

/* With beams of `width` states. It is exact if no layer has more. The rules are not empty. */
polya_status sweep_size_estimate(fault *why, sweep_size *found, const sweep *rules, uint32_t width);

#endif
