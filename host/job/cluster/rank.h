/* A rank other than 0: it does the steps that rank 0 asks for, on one device. */
#ifndef POLYA_JOB_CLUSTER_RANK_H
#define POLYA_JOB_CLUSTER_RANK_H

#include "job/plan.h"

/* NULL ends `kinds`. */
polya_status rank_work(polya_context *ctx, const job_kind *const *kinds);

#endif
