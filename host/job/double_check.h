/* Counting a second time, in another way. */
#ifndef POLYA_JOB_DOUBLE_CHECK_H
#define POLYA_JOB_DOUBLE_CHECK_H

#include "job/job.h"

/* Recomputes every row of `result`: by another method as far as that is feasible, and otherwise
 * by the other split. Labels it with what was done. A difference gives POLYA_ECHECK. */
polya_status double_check(polya_context *ctx, polya_table *result, const polya_job *job);

#endif
