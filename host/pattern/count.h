/* The job that counts clue patterns; question.h has its fields. */
#ifndef POLYA_PATTERN_COUNT_H
#define POLYA_PATTERN_COUNT_H

#include "job/plan.h"

extern const job_kind pattern_count_kind;

#endif
