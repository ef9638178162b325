/* The caller's thread during a run: it reports progress, saves the checkpoint and watches for a
 * request to cancel, while the devices' threads do the tasks. */
#ifndef POLYA_JOB_SUPERVISOR_H
#define POLYA_JOB_SUPERVISOR_H

#include "job/schedule.h"
#include "job/store/checkpoint.h"

typedef enum {
    RUN_ALOUD,    /* To the end, with progress and notices. */
    RUN_ROUND,    /* The same, but it is one of many, so the caller warns if they are long. */
    RUN_SILENTLY, /* To the end. */
    RUN_SAMPLE    /* Until the outlook is reliable. */
} run_mode;

typedef struct {
    outlook view;
    uint64_t memory;
    double seconds;
    double working_seconds; /* Without building the kernels. */
} run_summary;

/* Adds finished tasks to `state`. `file` may be NULL; otherwise it is saved however the run ends.
 */
polya_status supervise(polya_context *ctx, run_summary *summary, ledger *state, const plan *work,
                       const device_list *devices, bool uses_cluster, const checkpoint *file,
                       run_mode mode);

#endif
