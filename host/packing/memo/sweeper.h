/* Takes a sweep to its count, in any amount of memory.
 *
 * Where a layer does not fit, it is split by one bit of the keys. This pass goes on with the states
 * in which that bit is clear, and a later one starts afresh and keeps the others. Every packing
 * passes through one state of that layer, so the passes' counts add up to the whole. Nothing is
 * stored between passes but the list of splits. */
#ifndef POLYA_PACKING_MEMO_SWEEPER_H
#define POLYA_PACKING_MEMO_SWEEPER_H

#include "packing/memo/layers.h"

typedef struct {
    uint16_t step, bit; /* Of the children. */
    bool is_set;
} layer_split;

typedef struct {
    fault *why;
    sweep_layers now;
    layer_split *splits; /* Those of this pass, in the order in which they were made. */
    size_t split_count, split_capacity;
    bool has_split;

    bool is_finished;
    mpz_t count;

    uint64_t pass_start; /* The work before this pass. */
    uint32_t peak_states, peak_step;
} sweeper;

/* As layers_open(). */
polya_status sweeper_open(fault *why, sweeper *self, const sweep *rules, device *on,
                          uint64_t memory);
void sweeper_close(sweeper *self);

/* Works for one launch at most. */
polya_status sweeper_advance(sweeper *self);

/* An estimate of the part that is done, from 0 to 1. */
double sweeper_progress(const sweeper *self);

#endif
