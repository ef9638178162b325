/* What the host and sample_polycubes.cl exchange: a batch of Markov chains, and the steps to
 * take. */
#ifndef POLYA_KERNELS_POLYCUBE_SAMPLE_LAYOUT_H
#define POLYA_KERNELS_POLYCUBE_SAMPLE_LAYOUT_H

#include "common/portable.h"
#include "common/receipt_layout.h"

/* A cell is x + (y << 8) + (z << 16), modulo 2^32. A shape may drift anywhere: the differences
 * within it still tell the offsets, which are below 128. */
enum { SAMPLE_MAX_CELLS = 64, SAMPLE_AXIS_BITS = 8 };

/* Takes the chains from `first_chain` on through the steps first_step..step_end-1. */
typedef struct {
    uint64_t seed;
    uint64_t first_chain;
    uint32_t chain_count;
    uint32_t cells;
    uint32_t first_step, step_end;
} sample_request;

typedef struct {
    launch_receipt receipt;
    sample_request given;
    uint32_t next_chain; /* May overshoot. */
    uint32_t finished;   /* Chains that have taken their steps. */
} sample_batch;

#endif
