/* Running one description from start to result. */
#ifndef POLYA_JOB_RUN_H
#define POLYA_JOB_RUN_H

#include "job/job.h"

/* The whole job, once: it ignores job->double_check. */
polya_status run_once(polya_context *ctx, polya_table **result, const polya_job *job);

polya_status run_shard(polya_context *ctx, const polya_job *job, const char *part_path);

/* `recount` is the job's double check if that is another search, which is then sampled too. With
 * NULL, a double check doubles the time. */
polya_status run_project(polya_context *ctx, polya_table **projection, const polya_job *job,
                         const polya_job *recount);

#endif
