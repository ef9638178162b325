/* The task source of a count: hands out a ledger's unfinished tasks, records their results, and
 * projects the time left. It knows devices and ranks only as numbered workers, the devices first;
 * the caller serialises the calls. */
#ifndef POLYA_JOB_SCHEDULE_H
#define POLYA_JOB_SCHEDULE_H

#include "job/launch/launch_loop.h"
#include "job/shares.h"
#include "job/store/ledger.h"

/* What this run has seen of one stage. */
typedef struct {
    uint64_t next_place; /* Every earlier place is finished or handed out. */
    uint64_t finished;
    uint64_t held, under_way;
    double busy_seconds; /* Summed over workers. */
    double last_finish;  /* busy_seconds when a task last finished. */
    worker_pace *workers;

    /* Only if its tasks have weights: of the shard's, of those that were unfinished at the start,
     * and the part of that which is now done. */
    double weight, weight_at_start, weight_done;
} stage_pace;

typedef struct {
    task_source base;
    ledger *state;
    size_t worker_count;
    stage_pace paces[MAX_STAGES];
    bool is_torn;            /* A step was only half recorded, so the ledger must not be saved. */
    bool is_short_of_memory; /* Some step has said so. */
} schedule;

/* Clear it even if this fails. */
polya_status schedule_start(fault *why, schedule *scheduler, ledger *state, size_t worker_count);
void schedule_clear(schedule *scheduler);

/* Before the first step: takes note of any weights of the plan's tasks, for the outlook. */
void schedule_weigh(schedule *scheduler, const plan *work);

/* The tasks that a worker has claimed and not finished. */
size_t schedule_held(const schedule *scheduler, size_t worker, size_t stage_index);

/* Of the stages with tasks for this worker, new or held, the one that is least advanced: all are
 * then sampled from the start. Returns NO_WORK_LEFT if there is none. */
size_t schedule_choose_stage(schedule *scheduler, size_t worker);

/* Hands out up to `most` task numbers, as far as the worker's share allows, and returns how many.
 */
size_t schedule_claim(schedule *scheduler, uint64_t *tasks, size_t worker, size_t stage_index,
                      size_t most);

/* Records a step, and overwrites its list of finished tasks. */
polya_status schedule_accept(fault *why, schedule *scheduler, size_t worker, size_t stage_index,
                             step_report *report, double seconds);

typedef struct {
    double fraction;           /* Of the shard's work, that of earlier runs included. */
    double seconds_left;       /* Negative while a stage has finished nothing. */
    double least_seconds_left; /* A lower bound while that is negative, and else the same. */
    bool is_lower_bound;       /* The tasks under way are far longer than any that have finished. */
    bool is_short_of_memory;
    bool has_long_tasks; /* A few, which no checkpoint or shard divides. */
    uint64_t tasks_left;
    uint64_t tasks_sampled;
} outlook;

outlook schedule_outlook(const schedule *scheduler);

#endif
