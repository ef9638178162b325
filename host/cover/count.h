/* The job that counts exact covers. Its description holds the problem's text, as "dlx". Plan 1 is
 * the dense search and plan 2 the sparse one; a new job takes that which method.h chooses. */
#ifndef POLYA_COVER_COUNT_H
#define POLYA_COVER_COUNT_H

#include "job/plan.h"

extern const job_kind cover_count_kind;

#endif
