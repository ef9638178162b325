/* Estimates the minimal puzzles of smaller grids; see sampler_lanes.h. */
#include "sudoku/small_grids.h"

#include "sampler_lanes.h"

__kernel void estimate_small(POOL_PARAMETERS, __global const minimal_tables *restrict tables)
{
    run_samplers(POOL_OPEN(), tables);
    sign_receipt(&control->receipt);
}
