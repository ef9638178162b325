/* The stage that makes Sudoku puzzles. Task t is attempt t, and writes one attempt_record. */
#ifndef POLYA_GENERATE_ATTEMPT_STAGE_H
#define POLYA_GENERATE_ATTEMPT_STAGE_H

#include "generate/request.h"
#include "job/launch/record_stream.h"

/* `request` must outlive it. */
list_plan attempt_list_plan(generate_request *request, uint64_t attempt_count);

#endif
