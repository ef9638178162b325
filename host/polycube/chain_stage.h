/* The stage that runs the Markov chains of sample_polycubes.cl. Task t is chain t: it starts as a
 * compact block, and its record is its last shape, as one word a cell (sample_layout.h). */
#ifndef POLYA_POLYCUBE_CHAIN_STAGE_H
#define POLYA_POLYCUBE_CHAIN_STAGE_H

#include "job/launch/record_stream.h"

typedef struct {
    uint32_t cells;
    uint64_t seed;
} chain_settings;

/* `settings` must outlive the list. */
list_plan chain_list_plan(chain_settings *settings, uint64_t chain_count);

#endif
