/* The loop that drives every device, for counts, lists and batches of Sudokus alike: claim some
 * tasks, let the stage's executor work for about one launch, and pass on what it did. A task source
 * stands for the job: the schedule of a count, or the window of a list. */
#ifndef POLYA_JOB_LAUNCH_LAUNCH_LOOP_H
#define POLYA_JOB_LAUNCH_LAUNCH_LOOP_H

#include "job/launch/thread_pool.h"
#include "job/plan.h"

/* In place of a stage's index. */
enum { NO_WORK_LEFT = MAX_STAGES, NO_WORK_YET };

/* The first member of its implementation. A worker is a device's place in the loop's list. Calls
 * come under the lock of the loop's threads. */
typedef struct task_source task_source;
struct task_source {
    /* The stage in which the worker holds tasks, or can claim some. */
    size_t (*choose_stage)(task_source *self, size_t worker);

    /* Writes as many task numbers as the executor has room for, or fewer, and returns how many. */
    size_t (*claim)(task_source *self, uint64_t *tasks, size_t worker, size_t stage_index,
                    executor *engine);

    /* Takes in the step that the executor has just made. */
    polya_status (*accept)(fault *why, task_source *self, size_t worker, size_t stage_index,
                           executor *engine, step_report *report, double seconds);
};

/* A source's failure for a task that the worker does not hold. */
polya_status fail_stray_task(fault *why);

typedef struct launch_loop launch_loop;

/* The devices share `memory` equally. `source` and `work` must outlive the loop. */
polya_status launch_loop_new(fault *why, launch_loop **made, task_source *source, const plan *work,
                             const device_list *devices, uint64_t memory);
void launch_loop_free(launch_loop *loop);

/* Opens all executors now, and adds up the tasks that they have room for. Otherwise each device's
 * thread opens its own. */
polya_status launch_loop_open_executors(fault *why, uint64_t *task_room, launch_loop *loop);

/* One turn of the first device, on the caller's thread, while no threads run. */
polya_status launch_loop_turn(fault *why, launch_loop *loop);

/* Starts a thread for each device. Until launch_loop_stop(), touch the source only under the lock
 * of launch_loop_threads(). A device that fails requests a stop there. */
polya_status launch_loop_start(fault *why, launch_loop *loop);
thread_pool *launch_loop_threads(const launch_loop *loop);

/* Stops after the current launches, and returns the first device's failure that there was. */
polya_status launch_loop_stop(fault *why, launch_loop *loop);

/* Bytes in the executors' buffers. Ask while no threads run. */
uint64_t launch_loop_memory(const launch_loop *loop);

#endif
