/* The job that counts exact covers. Its description holds the problem's text, as "dlx". */
#ifndef POLYA_COVER_COUNT_H
#define POLYA_COVER_COUNT_H

#include "job/plan.h"

extern const job_kind cover_count_kind;

#endif
