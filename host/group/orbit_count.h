/* The job that counts colourings up to a group. Its fields are `colors`, `degree` and
 * `generators`, a list of lists of images. */
#ifndef POLYA_GROUP_ORBIT_COUNT_H
#define POLYA_GROUP_ORBIT_COUNT_H

#include "job/plan.h"

extern const job_kind orbit_count_kind;

#endif
