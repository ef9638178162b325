/* Rank 0's service to the other ranks during one run. They draw on the same schedule as its
 * devices.
 */
#ifndef POLYA_JOB_CLUSTER_COORDINATOR_H
#define POLYA_JOB_CLUSTER_COORDINATOR_H

#include "job/schedule.h"

typedef struct coordinator coordinator;

polya_status coordinator_start(polya_context *ctx, coordinator **started, schedule *scheduler,
                               thread_pool *threads);

/* Serves for about so many seconds, or until the run is complete or a device has failed. */
polya_status coordinator_serve(coordinator *self, bool *is_over, double seconds);

/* Tells what serving has cost. */
void coordinator_report(const coordinator *self);

/* Ranks that are still at work learn of the end when they next report. */
void coordinator_free(coordinator *self);

#endif
