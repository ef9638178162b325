/* Reads what a job's description asks, and refuses what has no meaning or no method. */
#ifndef POLYA_ORBIT_REQUEST_H
#define POLYA_ORBIT_REQUEST_H

#include "orbit/question.h"

#include <jansson.h>

/* From the fields "question", "aperiodic" and "color_group"; docs/c-api.md describes them. */
polya_status request_read(fault *why, orbit_request *request, const json_t *description);

/* `is_member` says that the group is one of a range, whose contents need not fit every member. */
polya_status request_check(polya_context *ctx, const orbit_request *request,
                           const polya_group *group, bool is_member);

/* Whether it needs only each element's number of cycles, and no lengths. */
bool request_counts_only(const orbit_request *request);

#endif
