/* The job that searches clue patterns for puzzles. Its description has `box_rows`, `box_columns`,
 * `asked`, and `patterns`: a list of lines of x and dots. */
#ifndef POLYA_SEARCH_COUNT_H
#define POLYA_SEARCH_COUNT_H

#include "job/fields.h"

extern const job_kind search_kind;
extern const job_form search_form;

#endif
