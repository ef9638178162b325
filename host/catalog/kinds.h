/* Every kind of job. A new subject adds its own here, for merge and for the device test. */
#ifndef POLYA_CATALOG_KINDS_H
#define POLYA_CATALOG_KINDS_H

#include "job/plan.h"

/* The newest plan of each problem, which leads to the earlier ones. NULL ends the list. */
extern const job_kind *const all_job_kinds[];

#endif
