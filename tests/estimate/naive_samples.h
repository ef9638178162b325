/* The samples of kernels/estimate, from their definitions and the naive solver. */
#ifndef POLYA_TESTS_ESTIMATE_NAIVE_SAMPLES_H
#define POLYA_TESTS_ESTIMATE_NAIVE_SAMPLES_H

#include "estimate/minimal_samples.h"

/* The fixed-point value of the sample of that number, for all numbers of clues together. */
uint64_t naive_sample_value(const minimal_samples *samples, uint64_t number);

#endif
