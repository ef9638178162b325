/* What the samplers of estimate_soma.cl share: a task's state, and the weighing of a finished shape
 * by its tilings and symmetries. */
#ifndef POLYA_KERNELS_SOMA_SAMPLER_H
#define POLYA_KERNELS_SOMA_SAMPLER_H

#include "common/random.h"
#include "soma_tilings.h"

/* A fused multiply-add would round differently from one device to the next. */
#pragma OPENCL FP_CONTRACT OFF

typedef struct {
    __global const estimate_tables *tables;
    __global soma_lattice *lattice;
    __global ulong *sums;
    __global float *worths;
    uint samples; /* Of the task so far, with the current one. */
    ulong random_state;
    int steps;
} sampler;

/* What the shape in the lattice adds to the fixed and the free sums. If `is_assembled`, each of its
 * tilings reaches it, and they share its weight. */
static ulong2 weigh_shape(sampler *self, ulong weight, bool is_assembled)
{
    const uint set = self->tables->set;
    const uint mirror_set = self->tables->mirror_set;
    const tiling_counts tilings = count_tilings(self->lattice, &self->tables->shapes, set,
                                                mirror_set, set | mirror_set, &self->steps);
    if (tilings.own == 0)
        return 0;
    const ulong share = is_assembled ? (weight + tilings.own / 2) / tilings.own : weight;
    const bool may_be_symmetric = tilings.all > 1 || self->tables->may_be_symmetric;
    return (ulong2)(share,
                    share * free_weight(tilings, may_be_symmetric ? count_symmetries(self->lattice)
                                                                  : (uint2)(1)));
}

static void add_shapes(sampler *self, ulong2 weights)
{
    self->sums[ESTIMATE_FIXED] += weights.x;
    self->sums[ESTIMATE_FREE] += weights.y;
}

#endif
