/* Watches a batch of Sudokus while it is solved, and warns once if that will take very long. A
 * batch that ends within a second costs it nothing. */
#ifndef POLYA_SUDOKU_LONG_COUNT_H
#define POLYA_SUDOKU_LONG_COUNT_H

#include "base/progress.h"
#include "sudoku/solve_stage.h"

typedef struct {
    whole_progress progress; /* Close this when the batch ends. */
    const solve_request *request;
    size_t count;
    double next_look;
    bool misses_sat; /* And has yet to say so. */
} count_watch;

/* Call it before the batch starts: it sets the counts to 0. */
void count_watch_open(count_watch *self, polya_context *ctx, const solve_request *request,
                      size_t count);

#endif
