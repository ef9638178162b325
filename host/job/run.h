/* Running one description from start to result. */
#ifndef POLYA_JOB_RUN_H
#define POLYA_JOB_RUN_H

#include "job/job.h"

/* The whole job, once: it ignores job->double_check. */
polya_status run_once(polya_context *ctx, polya_table **result, const polya_job *job);

polya_status run_shard(polya_context *ctx, const polya_job *job, const char *part_path);

typedef struct {
    uint64_t tasks, sampled;
    double seconds;
    bool is_lower_bound;
    uint64_t memory;
} run_projection;

/* Runs a sample of the job, once, and projects what is left of it. Unless `table` is NULL, it gets
 * the labels of the method and the devices. */
polya_status run_sample(polya_context *ctx, run_projection *found, polya_table *table,
                        const polya_job *job);

#endif
