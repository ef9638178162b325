/* The search of halves_search.h in four dimensions, for up to 25 cells. */
#define AXES 4
#define MOST_UNROLLED_CELLS 12

#include "halves_search.h"

__kernel void count_halves_4d(POOL_PARAMETERS, __global const halves_tables *restrict tables)
{
    __local team_state shared;
    search_halves(TEAM_OPEN(&shared, &tables->pipeline), tables);
    sign_receipt(&control->receipt);
}
