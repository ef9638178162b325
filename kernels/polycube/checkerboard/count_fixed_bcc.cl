/* The search of fixed_search.h on the body-centred lattice, where two black cells share one, two
 * or four whites, for up to 25 cells. */
#define LEAF_KINDS 3
#define MOST_UNROLLED_CELLS 12

#include "fixed_search.h"

__kernel void count_fixed_bcc(POOL_PARAMETERS, __global const fixed_tables *restrict tables)
{
    SEARCH_SKELETONS(tables);
    sign_receipt(&control->receipt);
}
