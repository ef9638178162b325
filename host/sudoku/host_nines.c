/* One search of solve_nines.cl, in the form that a GPU's work-item runs. */
#include "sudoku/host_search.h"

#include "common/opencl_c.h"

#include "sudoku/nines_packed.h"

enum { ROUND_WORK = 500 };

void host_search_nines(const solve_request *request, size_t index, int64_t *work_left)
{
    uint position[NINE_CELLS];
    for (size_t cell = 0; cell < NINE_CELLS; cell++)
        position[cell] = request->puzzles[index * NINE_CELLS + cell] & all_digits(9);
    nines_worker worker;
    grids grid = {.worker = &worker};
    load_position(&grid, 0, position);

    uint64_t found = 0;
    request->counts[index] = UNSETTLED;
    for (uint depth = 0; *work_left > 0; *work_left -= ROUND_WORK) {
        const round_result result = eliminate(&grid);
        if (!result.dead && !result.resting)
            continue;
        if (!result.dead && !result.filled) {
            guess(&grid, 0, depth++);
            continue;
        }
        if (!result.dead && found++ == 0 && request->solutions)
            write_digits(request->solutions + index * NINE_CELLS, &grid, 0);
        if (depth == 0 || found == request->limit) {
            request->counts[index] = found;
            return;
        }
        load_branch(&grid, 0, --depth);
    }
}
