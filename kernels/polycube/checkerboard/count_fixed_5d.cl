/* The search of fixed_search.h in five dimensions, for up to 21 cells. */
#define AXES 5
#define SITE_WORDS 2
#define FACE_BITS 16
#define MOST_UNROLLED_CELLS 10

#include "fixed_search.h"

__kernel void count_fixed_5d(POOL_PARAMETERS, __global const fixed_tables *restrict tables)
{
    SEARCH_SKELETONS(tables);
    sign_receipt(&control->receipt);
}
