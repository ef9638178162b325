/* The search of pattern_search.h, for grids of up to 8x8 cells. */
#include "sudoku/small_grids.h"

#include "pattern_search.h"

__kernel void search_small(POOL_PARAMETERS, __global const search_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    search_patterns(&tasks, tables);
    sign_receipt(&control->receipt);
}
