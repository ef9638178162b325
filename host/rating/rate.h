/* Rates a Sudoku that has one solution, by the weakest rules that solve it: the depth of trial and
 * error, or the length of whips or braids. docs/ratings.md defines the ratings. */
#ifndef POLYA_RATING_RATE_H
#define POLYA_RATING_RATE_H

#include "rating/rules.h"

typedef struct {
    polya_rating rating;
    uint32_t max_length;
} rating_request;

/* `solution` has digits from 1. The listener may be NULL. It hears of a first step, with CANDIDATES
 * as its target, that only applies singles. */
int32_t rate_puzzle(searcher *self, rating_request asked, const uint32_t *puzzle,
                    const uint8_t *solution, const step_listener *listener);

#endif
