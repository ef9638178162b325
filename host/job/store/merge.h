/* Adding up the parts of a sharded job. */
#ifndef POLYA_JOB_STORE_MERGE_H
#define POLYA_JOB_STORE_MERGE_H

#include "job/plan.h"

#include <polya/job.h>

/* polya_merge_for(), given every kind of job that a part may belong to. NULL ends `kinds`.
 * `changes` is NULL for the parts' own question. */
polya_status merge_parts(polya_context *ctx, polya_table **result, const job_kind *const *kinds,
                         const char *const *paths, size_t count, polya_parts_format format,
                         json_t *changes);

#endif
