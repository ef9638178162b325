/* The probe of the kernels that estimate minimal puzzles. */
#ifndef POLYA_CATALOG_ESTIMATE_PROBE_H
#define POLYA_CATALOG_ESTIMATE_PROBE_H

#include "catalog/probes.h"
#include "estimate/minimal_samples.h"

/* The question is the boxes, the first sample's number, how many samples, the size of each, and
 * perhaps a pattern: "3x3 0 16 8". The size is the draws of a task, or the nodes of a generation.
 * The answer is the sum of the samples' fixed-point values. */
probe probe_minimal_samples;

/* Starts the samples of such a question, and gives how many are to come. */
polya_status probe_start_samples(polya_context *ctx, minimal_samples *samples, uint64_t *count,
                                 const char *question);

#endif
