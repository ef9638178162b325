/* A fixed pseudo-random permutation of 0..count-1.
 *
 * Task number t does the unit of work shuffle(t). Any run of tasks, and any shard, is then a fair
 * sample of the job: projections are unbiased and shards cost alike.
 * Stored checkpoints and parts depend on it, so it never changes. */
#ifndef POLYA_JOB_SHUFFLE_H
#define POLYA_JOB_SHUFFLE_H

#include <stdint.h>

uint64_t shuffle(uint64_t number, uint64_t count);

#endif
