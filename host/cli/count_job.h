/* What all exhaustive counts share: --method and LONG_RUN_OPTIONS, the run, and the printing. */
#ifndef POLYA_CLI_COUNT_JOB_H
#define POLYA_CLI_COUNT_JOB_H

#include "cli/common_options.h"

#include <polya/job.h>

/* Whether any of LONG_RUN_OPTIONS is given. */
bool count_job_is_long_run(const arguments *args);

/* Sets the job as those options ask. */
exit_code count_job_apply(polya_context *ctx, polya_job *job, const arguments *args);

/* Reports `status`, that of making the job, or runs it. Frees it either way.
 * `columns` are those of its result, and NULL ends them. */
exit_code count_job_run(polya_context *ctx, const arguments *args, polya_status status,
                        polya_job *job, const char *const *columns);

#endif
