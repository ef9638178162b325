/* The search of halves_search.h on the cubic and body-centred lattices. */
#include "halves_search.h"

__kernel void count_halves(POOL_PARAMETERS, __global const halves_tables *restrict tables)
{
    __local team_state shared;
    search_halves(TEAM_OPEN(&shared, &tables->pipeline), tables);
    sign_receipt(&control->receipt);
}
