/* The job that counts clue patterns. Its fields are `bands`, `rows`, `stacks`, `columns` and
 * `transpose`, which is true only where transposition applies. */
#ifndef POLYA_PATTERN_COUNT_H
#define POLYA_PATTERN_COUNT_H

#include "job/plan.h"

extern const job_kind pattern_count_kind;

#endif
