/* Running one description from start to result. */
#ifndef POLYA_JOB_RUN_H
#define POLYA_JOB_RUN_H

#include "job/job.h"

/* The whole job, once: it ignores job->double_check. */
polya_status run_once(polya_context *ctx, polya_table **result, const polya_job *job);

#endif
