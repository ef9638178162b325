/* Hands out a ledger's unfinished tasks, books their results, and projects the time left.
 * It knows nothing of devices or threads; the caller serialises the calls. */
#ifndef POLYA_JOB_SCHEDULE_H
#define POLYA_JOB_SCHEDULE_H

#include "job/ledger.h"

/* What this run has seen of one stage. */
typedef struct {
    uint64_t next_place; /* Every earlier place is finished or handed out. */
    uint64_t finished;
    uint64_t under_way;
    double busy_seconds; /* Summed over devices. */
} stage_pace;

/* Starts as {.book = the ledger}. */
typedef struct {
    ledger *book;
    stage_pace paces[MAX_STAGES];
    bool is_torn; /* A booking failed halfway, so the ledger must not be saved. */
} schedule;

/* Of the stages with tasks to hand out, or with some held by the caller, the one that is least
 * advanced: all are then sampled from the start. Returns MAX_STAGES if there is none. */
size_t schedule_choose_stage(const schedule *board, const size_t held[MAX_STAGES]);

/* Hands out up to `most` task numbers, and returns how many. */
size_t schedule_claim(schedule *board, uint64_t *tasks, size_t stage_index, size_t most);

/* Books a step, and overwrites its list of finished tasks. `was_under_way` is the count from
 * the same executor's previous report. */
polya_status schedule_book(fault *why, schedule *board, size_t stage_index, step_report *report,
                           size_t was_under_way, double seconds);

typedef struct {
    double fraction;     /* Of the shard's work, that of earlier runs included. */
    double seconds_left; /* Negative while a stage has finished nothing. */
    uint64_t tasks_left;
    uint64_t tasks_sampled;
} outlook;

outlook schedule_outlook(const schedule *board, size_t device_count);

#endif
