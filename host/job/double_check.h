/* Counting a second time, in another way. */
#ifndef POLYA_JOB_DOUBLE_CHECK_H
#define POLYA_JOB_DOUBLE_CHECK_H

#include "job/run.h"

/* Runs the job, and recomputes its rows by another method as far as that is feasible, and otherwise
 * by the other split. Labels the result with what was done. A difference gives POLYA_ECHECK, and a
 * job that has neither way is refused before it runs. */
polya_status run_twice(polya_context *ctx, polya_table **result, const polya_job *job);

/* As run_sample(), with the time of each count that run_twice() would make, from a sample of its
 * own. */
polya_status sample_twice(polya_context *ctx, run_projection *found, polya_table *table,
                          const polya_job *job);

#endif
