/* The job that counts packings. Its description is a puzzle (puzzle_json.c) and "up_to". */
#ifndef POLYA_PACKING_COUNT_H
#define POLYA_PACKING_COUNT_H

#include "job/plan.h"

extern const job_kind packing_count_kind;

#endif
