/* Prepares the sweep of kernels/polycube/checkerboard/sweep/, which counts the sets of white cells
 * that connect a skeleton. It tabulates the set partitions that are the sweep's states, and adds a
 * queue for each size of skeleton and width of sweep. */
#ifndef POLYA_POLYCUBE_CHECKERBOARD_SWEEP_PLAN_H
#define POLYA_POLYCUBE_CHECKERBOARD_SWEEP_PLAN_H

#include "job/launch/pipeline.h"

#include "polycube/checkerboard/sweep/sweep_layout.h"

typedef struct {
    uint32_t size, terms;
    uint32_t batch, inflow;
    uint32_t fields;  /* Of an item that waits to be ordered. */
    uint32_t carried; /* Those of them that go on, beside the turns. */
} sweep_request;

typedef struct {
    sweep_tables *tables;
    pipeline *draft;
    uint32_t face_bits;
    bool has_pairs;
    uint32_t widest, scratch_words;
} sweep_plan;

/* Fills tables that are zeros, and reserves scratch memory for skeletons of up to `largest` cells.
 * `has_pairs` is the kernel's PAIRED_WHITES. */
sweep_plan sweep_plan_start(sweep_tables *tables, pipeline *draft, uint32_t face_count,
                            uint32_t largest, bool has_pairs);

/* Adds the queues for the skeletons of one size: those of the sweeps, and then that of the order.
 */
void sweep_plan_add_level(const sweep_plan *self, sweep_request request);

#endif
