/* Running kernels on known answers. */
#ifndef POLYA_JOB_KNOWN_ANSWERS_H
#define POLYA_JOB_KNOWN_ANSWERS_H

#include "job/plan.h"

/* POLYA_ECHECK if the device gets another answer. */
polya_status self_test_run(polya_context *ctx, const job_kind *kind, const known_answer *test,
                           device *on);

/* The known answers of a kind's jobs, on each of the devices. A wrong one gives POLYA_EDEVICE. */
polya_status self_test_kind(polya_context *ctx, const job_kind *kind, const device_list *devices);

#endif
