/* The job that counts packings. Its description is a puzzle (puzzle_json.c) and "up_to". */
#ifndef POLYA_PACKING_COUNT_H
#define POLYA_PACKING_COUNT_H

#include "job/plan.h"

extern const job_kind packing_count_kind;

/* The values of `up_to`, by polya_up_to. */
enum { UP_TO_SENSES = 3 };
extern const char *const up_to_names[UP_TO_SENSES];

#endif
