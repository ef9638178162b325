/* Replays the text of an explanation on a grid of candidates, and checks each step by the
 * definitions alone. It searches for nothing. */
#ifndef POLYA_TESTS_RATING_NAIVE_REPLAY_H
#define POLYA_TESTS_RATING_NAIVE_REPLAY_H

#include "rating/naive_rating.h"

#include <polya/table.h>

typedef struct {
    bool is_solved;
    unsigned longest; /* Of all the chains, in trials or not. */
} naive_proof;

/* Of a table from polya_sudoku_explain_nested(), for W, B or BxB. It leaves out row `omitted`, if
 * there is one. Returns the first row that does not follow, or the number of rows. */
size_t naive_replay(naive_proof *proof, const uint32_t *puzzle, const polya_table *steps,
                    size_t omitted);

#endif
