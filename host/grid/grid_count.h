/* The job that counts solution grids. Its fields are `box_rows`, `box_columns`, `transpose`, and
 * `asked`: "all", "essential" or "classes". */
#ifndef POLYA_GRID_GRID_COUNT_H
#define POLYA_GRID_GRID_COUNT_H

#include "job/plan.h"

extern const job_kind grid_count_kind;

/* The values of `asked`, by polya_grids_question. */
enum { GRID_QUESTIONS = 3 };
extern const char *const grid_question_names[GRID_QUESTIONS];

#endif
