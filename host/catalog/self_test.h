/* Running kernels on their known answers. */
#ifndef POLYA_CATALOG_SELF_TEST_H
#define POLYA_CATALOG_SELF_TEST_H

#include "catalog/known_answers.h"
#include "device/device.h"

bool self_test_applies(const known_answer *test, const device *on);

/* POLYA_ECHECK if the device gets another answer. */
polya_status self_test_answer(polya_context *ctx, device *on, const known_answer *test);

/* The same for all of a kernel's answers that apply. */
polya_status self_test_kernel(polya_context *ctx, device *on, const char *kernel);

#endif
