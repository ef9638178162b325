/* One thread for each device, working through a schedule until it is done or they are stopped. */
#ifndef POLYA_JOB_LAUNCH_LAUNCH_LOOP_H
#define POLYA_JOB_LAUNCH_LAUNCH_LOOP_H

#include "job/schedule.h"

typedef struct crew crew;

/* The devices are the scheduler's first workers. Until crew_finish(), touch `scheduler` only
 * between crew_lock() and crew_unlock(). */
polya_status crew_start(polya_context *ctx, crew **started, schedule *scheduler, const plan *work,
                        const device_list *devices);

/* Waits up to `seconds`. Returns true once all the threads have ended, or one has failed. */
bool crew_wait(crew *team, double seconds);

void crew_lock(crew *team);
void crew_unlock(crew *team);

/* Under the lock: whether one has failed. */
bool crew_must_stop(const crew *team);

/* Stops after the current launches, frees the crew, and returns its first failure.
 * `memory` receives the bytes that its buffers held. */
polya_status crew_finish(polya_context *ctx, uint64_t *memory, crew *team);

#endif
