/* The job that counts orbits. Its description has a "question", and a "group" or a "family". */
#ifndef POLYA_ORBIT_COUNT_H
#define POLYA_ORBIT_COUNT_H

#include "job/job.h"
#include "orbit/question.h"

extern const job_kind orbit_count_kind;

/* The group and the request of a job that has one group, of at most POLYA_MAX_DEGREE points. The
 * job must outlive the request. */
polya_status orbit_job_read_request(polya_context *ctx, polya_group **group, orbit_request *request,
                                    const polya_job *job);

/* Sets a field of the description that request.h reads, if all that is asked then fits together.
 * Takes over `value`, which may be NULL for lack of memory. A JSON null removes the field. */
polya_status orbit_job_ask(polya_context *ctx, polya_job *job, const char *name, json_t *value);

#endif
