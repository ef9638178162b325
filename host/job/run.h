/* Running one description from start to result. */
#ifndef POLYA_JOB_RUN_H
#define POLYA_JOB_RUN_H

#include "job/job.h"

/* Runs a job that asks for one integer. */
polya_status job_count(polya_context *ctx, mpz_t count, const polya_job *job);

/* The whole job, once: it ignores job->double_check. */
polya_status run_once(polya_context *ctx, polya_table **result, const polya_job *job);

#endif
