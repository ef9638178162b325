/* Makes Sudoku puzzles of up to 8x8 cells; see attempt_lanes.h. */
#include "sudoku/small_grids.h"

#include "attempt_lanes.h"

__kernel void generate_small(GENERATE_PARAMETERS)
{
    run_attempts(control, request, records, states);
}
