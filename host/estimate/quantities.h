/* Turns the means of the samples into the table of an estimate, by exact counts of grids, patterns
 * and symmetries. */
#ifndef POLYA_ESTIMATE_QUANTITIES_H
#define POLYA_ESTIMATE_QUANTITIES_H

#include "estimate/minimal_samples.h"

typedef struct {
    double grids;

    /* What turns the mean of the samples into minimal_puzzles, and what turns per_pattern into it,
     * by clues. */
    double puzzles_a_mean;
    double puzzles_a_pattern[MOST_MINIMAL_CLUES + 1];
} exact_factors;

polya_status exact_factors_find(polya_context *ctx, exact_factors *factors,
                                const polya_sudoku_estimate *request);

/* NULL when memory runs out. */
polya_table *quantities_tabulate(const minimal_samples *samples, const exact_factors *factors,
                                 const polya_sudoku_estimate *request);

#endif
