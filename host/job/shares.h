/* How many of a stage's tasks each worker, a device or a rank, may take, so that all end together.
 *
 * This is guided self-scheduling, weighted by measured speed. A worker's first claim is one task,
 * and its claims grow with what it has done, so a slow one cannot take much before it is known to
 * be slow. No claim is over half of the worker's part of the unclaimed tasks, so claims shrink
 * towards the end, and later ones make up for errors in the speeds. A lone worker has no limit. */
#ifndef POLYA_JOB_SHARES_H
#define POLYA_JOB_SHARES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One worker on one stage. It starts as zeros. */
typedef struct {
    size_t held; /* Claimed and not finished. */
    size_t under_way;
    uint64_t finished;
    double weighted_tasks, weighted_seconds; /* Their ratio is its speed. */
    double open_seconds;                     /* Since the last step that finished a task. */
    bool has_retired;                        /* It leaves the rest of the stage to the others. */
} worker_pace;

void worker_pace_add_step(worker_pace *self, size_t finished, size_t under_way, double seconds);

/* In all of these, `self` is one of the `count` workers, and they take O(count). */

/* The most that it may claim now: at least 1 if it holds none. */
uint64_t share_limit(const worker_pace *self, const worker_pace *workers, size_t count,
                     uint64_t unclaimed);

/* Its whole part of what is left, for a device on which many small claims cost more than an uneven
 * end. It may be 0, or more than is unclaimed. */
uint64_t share_whole(const worker_pace *self, const worker_pace *workers, size_t count,
                     uint64_t unclaimed);

/* Whether it holds none, and the others would finish all that is left before it finished one more.
 * The last worker that has not retired never should. */
bool share_should_retire(const worker_pace *self, const worker_pace *workers, size_t count,
                         uint64_t unclaimed);

#endif
