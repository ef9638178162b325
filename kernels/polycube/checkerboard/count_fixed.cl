/* The search of fixed_search.h on the square, cubic and diamond lattices. */
#include "fixed_search.h"

__kernel void count_fixed(POOL_PARAMETERS, __global const fixed_tables *restrict tables)
{
    SEARCH_SKELETONS(tables);
    sign_receipt(&control->receipt);
}
