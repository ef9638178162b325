/* Solves a Sudoku by deleting, again and again, a target that has a shortest chain. */
#ifndef POLYA_RATING_SIMPLEST_FIRST_H
#define POLYA_RATING_SIMPLEST_FIRST_H

#include "rating/rules.h"

typedef struct {
    bool uses_whips; /* Or else braids. */
    uint32_t limit;
    const candidate_set *truths; /* Known to survive. */
    /* All candidates. Of targets with equally short chains, it takes the first. NULL stands for row
     * by row. */
    const uint16_t *order;
    const state *loose_lefts; /* For loose whips, as in find_whip(); or NULL. */
} chain_strategy;

typedef struct {
    uint32_t longest; /* The greatest length used, or the limit + 1 if that does not solve it. */
    state stuck;      /* Where shorter chains than that ran out. */
} chain_outcome;

/* Changes `of` as it goes. `listener` may be NULL. */
chain_outcome apply_simplest_first(searcher *self, state *of, const chain_strategy *strategy,
                                   const step_listener *listener);

#endif
