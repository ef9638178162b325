/* Skeletons that tie under the parent rule share their parent's weight. */
#ifndef POLYA_KERNELS_POLYCUBE_CHECKERBOARD_WEIGHTS_H
#define POLYA_KERNELS_POLYCUBE_CHECKERBOARD_WEIGHTS_H

#include "common/pipeline.h"

/* A weight is scaled so that it divides. If it ever does not, the count is refused. */
INLINE lanes share_of(const team *self, lanes weight, lanes sharers, condition where)
{
    if (!any_lane(where & (sharers > 1)))
        return weight;
    const lanes divisor = choose(where, sharers, 1);
    const lanes share = weight / divisor;
    if (any_lane(share * divisor != weight))
        add_to_short_row(self, FAULT_ROW, 1);
    return share;
}

#endif
