/* The search of pattern_search.h, for 9x9 grids. */
#include "sudoku/nine_grids.h"

#include "pattern_search.h"

__kernel void search_nines(POOL_PARAMETERS, __global const search_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    search_patterns(&tasks, tables);
    sign_receipt(&control->receipt);
}
