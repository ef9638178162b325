/* The state of one shard of a job: which tasks are finished, and the sums of exactly those.
 * It is all that a checkpoint or a part holds. */
#ifndef POLYA_JOB_STORE_LEDGER_H
#define POLYA_JOB_STORE_LEDGER_H

#include "job/job.h"
#include "job/store/ranges.h"

typedef struct {
    char name[SUM_KEY_SIZE];
    uint64_t task_count; /* In the whole job. */
    ranges finished;     /* Places within the shard: task t has place t / share.count. */
} ledger_stage;

/* All zeros is a ledger that ledger_clear() accepts. */
typedef struct {
    json_t *description;
    shard share;
    ledger_stage stages[MAX_STAGES];
    size_t stage_count;
    sums total;
    double seconds;
    json_t *devices; /* The names of those that did the work. */
} ledger;

/* A ledger with nothing finished. */
polya_status ledger_start(fault *why, ledger *state, json_t *description, const plan *work,
                          shard share);
void ledger_clear(ledger *state);

/* How many of a stage's tasks are in this shard. */
uint64_t ledger_places(const ledger *state, size_t stage_index);

bool ledger_is_complete(const ledger *state);

/* Whether the stages and their task counts are those of `work`. */
bool ledger_follows(const ledger *state, const plan *work);

/* The host has the empty name, and is not noted. Returns false when memory runs out. */
bool ledger_note_device(ledger *state, const char *name);

/* Labels a table with the method, the devices and the time. */
void ledger_label(const ledger *state, polya_table *table);

/* The result, from a ledger that holds the sums of the whole job. `changes` is NULL, or for the
 * kind's reduce_for(). */
polya_status ledger_reduce(polya_context *ctx, polya_table **result, const ledger *state,
                           const job_kind *kind, const plan *work, json_t *changes);

#endif
