/* Runs the samples of an estimate of minimal puzzles on the devices, and holds their sums. */
#ifndef POLYA_ESTIMATE_MINIMAL_SAMPLES_H
#define POLYA_ESTIMATE_MINIMAL_SAMPLES_H

#include "estimate/sampler_tables.h"
#include "grid/sampler.h"
#include "job/rounds.h"

typedef struct {
    minimal_tables tables;
    double unit;         /* As from sampler_tables.h. */
    grid_sampler *grids; /* NULL with a pattern. */
    uint64_t grid_seed;
    device_list devices;
    uint64_t count;        /* So far. */
    double sample_seconds; /* Of the last ones. */
    sums total;
} minimal_samples;

/* Clear them even if this fails. */
polya_status minimal_samples_start(polya_context *ctx, minimal_samples *self,
                                   const polya_sudoku_estimate *request);
void minimal_samples_clear(minimal_samples *self);

/* Each sample has its own random numbers, so the sums depend only on their count. `progress` gets
 * a part for them, as a share of the `expected` samples that are still to come. It may be NULL. */
polya_status minimal_samples_add(polya_context *ctx, minimal_samples *self, uint64_t count,
                                 whole_progress *progress, double expected);

/* The minimal puzzles with so many clues, or with any number for 0: of a grid, or on the pattern.
 * It needs two samples or more. */
estimate minimal_samples_mean(const minimal_samples *self, uint32_t clues);

#endif
