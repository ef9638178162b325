/* One sampler of estimate_soma.cl, run in rounds of tasks, and the statistics of its tasks' sums.
 */
#ifndef POLYA_SOMA_SAMPLING_H
#define POLYA_SOMA_SAMPLING_H

#include "job/rounds.h"
#include "soma/pieces.h"

typedef struct {
    soma_sampler sampler;
    uint32_t set; /* In SOMA_ORDER. */
    uint64_t seed;
    uint32_t task_samples;
    uint64_t tasks;      /* So far. */
    double task_seconds; /* In the last round. */
    sums total;
} sampling;

/* Runs more tasks. */
polya_status sampling_run(polya_context *ctx, sampling *self, uint64_t tasks,
                          const device_list *devices, bool is_aloud);

/* Of ESTIMATE_FIXED, ESTIMATE_FREE or ESTIMATE_POLYCUBES, after two tasks or more. */
estimate sampling_estimate(const sampling *self, uint32_t quantity);

/* Of the first over the last, from the same samples. */
estimate sampling_fraction(const sampling *self);

#endif
