/* Puts questions about polycubes as the fields of a job's JSON, with ' for ". */
#ifndef POLYA_TESTS_POLYCUBE_QUESTIONS_H
#define POLYA_TESTS_POLYCUBE_QUESTIONS_H

#include "support/harness.h"

#define FIELDS_FORMAT(place) __attribute__((format(printf, place, (place) + 1)))

void double_the_quotes(char *json);

FIELDS_FORMAT(2) polya_job *job_for(polya_context *with, const char *fields, ...);
FIELDS_FORMAT(2) polya_table *ask(polya_context *with, const char *fields, ...);

/* Runs all tasks, adds an error to one sum, and reduces them. */
polya_status reduce_with_error(const char *key, long error, const char *fields);

uint64_t number_at(const polya_table *table, size_t row, size_t column);

/* Compares a column with the terms of a sequence in the corpus, from n = 1, but for one that is
 * left out. Returns their number. */
size_t compare_with_corpus(const polya_table *table, size_t column, const char *sequence,
                           size_t left_out);

#endif
