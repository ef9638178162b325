/* Shows whether a device runs a loop to its end. It builds in a moment, so such a device is refused
 * before any real kernel is built. A turn is cheaper than one of real work, so a launch of the same
 * time has more of them. For one work-item. */
#include "long_loop_layout.h"
#include "receipt.h"

__kernel void run_long_loop(volatile __global long_loop *loop)
{
    uint value = loop->value;
#pragma unroll 1
    for (uint left = loop->turns; left > 0; left--)
        value = LOOP_FACTOR * value + 1;
    loop->value = value;
    sign_receipt(&loop->receipt);
}
