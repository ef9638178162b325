/* Estimates the minimal puzzles of 9x9 grids; see sampler_lanes.h. */
#include "sudoku/nine_grids.h"

#include "sampler_lanes.h"

__kernel void estimate_nines(POOL_PARAMETERS, __global const minimal_tables *restrict tables)
{
    run_samplers(POOL_OPEN(), tables);
    sign_receipt(&control->receipt);
}
