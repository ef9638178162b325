/* A run's exclusive hold on its checkpoint file. */
#ifndef POLYA_JOB_STORE_CHECKPOINT_H
#define POLYA_JOB_STORE_CHECKPOINT_H

#include "job/store/ledger.h"

typedef struct checkpoint checkpoint;

/* Gives the job the plan of its checkpoint, if that is all they differ in. Fails if the job's plan
 * was chosen. Every other fault of the file is left to checkpoint_open() and checkpoint_peek(). */
polya_status checkpoint_adopt_plan(polya_context *ctx, polya_job *job);

/* Whether there is a sound checkpoint of that job at `path`, which may be NULL. */
bool checkpoint_is_of(const char *path, const json_t *description);

/* Locks `path`, and replaces the fresh ledger `state` by the saved one or, if there is none, saves
 * it. A file that is damaged, in use or from another job gives POLYA_EINPUT and is not touched. */
polya_status checkpoint_open(polya_context *ctx, checkpoint **opened, ledger *state,
                             const plan *work, const char *path);

/* Reads the saved ledger likewise if there is one, but neither locks nor writes. */
polya_status checkpoint_peek(polya_context *ctx, ledger *state, const plan *work, const char *path);

/* Takes over `contents`, from ledger_encode(). On failure the last save is intact. */
polya_status checkpoint_save(polya_context *ctx, const checkpoint *file, json_t *contents);

/* The same for a stopped run, whose contents go to the context's rescue callback on failure. */
polya_status checkpoint_save_last(polya_context *ctx, const checkpoint *file, json_t *contents);

void checkpoint_close(checkpoint *file);

#endif
