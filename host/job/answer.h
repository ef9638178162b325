/* The result of a whole job, with its double check if it asks for one. */
#ifndef POLYA_JOB_ANSWER_H
#define POLYA_JOB_ANSWER_H

#include "job/job.h"

/* Runs a job that asks for one integer. */
polya_status job_count(polya_context *ctx, mpz_t count, const polya_job *job);

/* The same for the length of a list that follows, whose progress stays at 0 meanwhile. */
polya_status job_count_ahead(polya_context *ctx, mpz_t count, const polya_job *job);

#endif
