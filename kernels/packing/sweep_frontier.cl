/* Counts packings without visiting them: one launch expands some states of a layer, or collects
 * some of their children. sweep_step.h has the work, which the host shares. */
#include "common/receipt.h"
#include "sweep_step.h"

__kernel void sweep_frontier(__global sweep_control *control, __global const ulong *rules,
                             __global const ulong *parents, __global ulong *children,
                             __global uint *table)
{
    sweep_work(view_step(control, rules, parents), children, table, (uint)get_global_id(0),
               (uint)get_global_size(0));
    sign_receipt(&control->receipt);
}
