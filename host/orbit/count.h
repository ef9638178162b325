/* The job that counts orbits. Its description has a "question", and a "group" or a "family". */
#ifndef POLYA_ORBIT_COUNT_H
#define POLYA_ORBIT_COUNT_H

#include "job/job.h"
#include "orbit/question.h"

extern const job_kind orbit_count_kind;

/* The group and the question of a job that has one group, of at most POLYA_MAX_DEGREE points. */
polya_status orbit_job_read(polya_context *ctx, polya_group **group, orbit_question *asked,
                            const polya_job *job);

#endif
