/* Sizes the queues of Redelmeier's search in kernels/polycube/symmetric/growth.h, which has a pair
 * for each size of shape. */
#ifndef POLYA_POLYCUBE_SYMMETRIC_GROWTH_QUEUES_H
#define POLYA_POLYCUBE_SYMMETRIC_GROWTH_QUEUES_H

#include "job/launch/pipeline.h"

#include "polycube/symmetric/growth_layout.h"

/* Most of the work lies in the few sizes up to the busiest. The others save memory. */
static inline uint32_t growth_batch(uint32_t size, uint32_t busiest)
{
    return size + 5 > busiest && size < busiest + 3 ? TEAM_LANES : 2 * VECTOR_LANES;
}

static inline uint32_t growth_add_queues(pipeline *draft, uint32_t size, uint32_t variant,
                                         uint32_t busiest)
{
    return pipeline_add_twins(draft, (queue_request){.stage = GROW_STAGE,
                                                     .size = size,
                                                     .variant = variant,
                                                     .fields = 2 + 2 * size,
                                                     .batch = growth_batch(size, busiest),
                                                     .inflow = TEAM_LANES,
                                                     .steps = 4 + 2 * size});
}

#endif
