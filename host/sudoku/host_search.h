/* Short searches on the host, for work that ends sooner than a device opens. Their eliminations and
 * guesses are the kernels' own source. */
#ifndef POLYA_SUDOKU_HOST_SEARCH_H
#define POLYA_SUDOKU_HOST_SEARCH_H

#include "sudoku/solve_stage.h"

/* Each stores the answer for one puzzle of the request, as solve_stage.h does, and takes its work
 * from `work_left`, in steps of about a nanosecond. If that runs out, or its setbacks or memory do,
 * the count is UNSETTLED. The first is for 9x9 grids, and the second for any. */
void host_search_nines(const solve_request *request, size_t index, int64_t *work_left);
void host_search_singles(const solve_request *request, size_t index, int64_t *work_left);

#endif
