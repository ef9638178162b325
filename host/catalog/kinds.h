/* Every kind of job. A new subject adds its own here, so that merging, clusters and jobs from JSON
 * can find it. */
#ifndef POLYA_CATALOG_KINDS_H
#define POLYA_CATALOG_KINDS_H

#include "job/fields.h"

/* The newest plan of each problem, which leads to the earlier ones. NULL ends the list. */
extern const job_kind *const all_job_kinds[];

/* One for each of those kinds. NULL ends it. */
extern const job_form *const all_job_forms[];

#endif
