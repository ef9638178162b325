/* The search of fixed_search.h in four dimensions, for up to 25 cells. */
#define AXES 4
#define MOST_UNROLLED_CELLS 12

#include "fixed_search.h"

__kernel void count_fixed_4d(POOL_PARAMETERS, __global const fixed_tables *restrict tables)
{
    SEARCH_SKELETONS(tables);
    sign_receipt(&control->receipt);
}
