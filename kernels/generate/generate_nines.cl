/* Makes 9x9 Sudoku puzzles; see attempt_lanes.h. */
#include "sudoku/nine_grids.h"

#include "attempt_lanes.h"

__kernel void generate_nines(GENERATE_PARAMETERS)
{
    run_attempts(control, request, records, states);
}
