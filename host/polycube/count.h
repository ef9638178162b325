/* The job that counts polycubes. Its fields are `cells` and `kind`, a column's name or "all", and
 * perhaps those of form.c. */
#ifndef POLYA_POLYCUBE_COUNT_H
#define POLYA_POLYCUBE_COUNT_H

#include "job/plan.h"
#include "polycube/question.h"

extern const job_kind polycube_count_kind; /* The newest plan. */
extern const job_kind polycube_plan1_kind;

#endif
