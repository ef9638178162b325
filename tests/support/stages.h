/* Runs chosen tasks of a plan's stage, without a job around it. */
#ifndef POLYA_TESTS_SUPPORT_STAGES_H
#define POLYA_TESTS_SUPPORT_STAGES_H

#include "job/plan.h"

/* Adds the sums of `count` tasks, from `first` on, to `total`. */
void run_tasks(polya_context *with, sums *total, const stage *of, uint64_t first, uint64_t count);

#endif
