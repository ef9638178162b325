/* The searches for Berthier's braids and whips. Each is a chain of forced steps that leads from
 * assuming one candidate, the target, to a contradiction, and so deletes it. state.h defines
 * candidates and variables. */
#ifndef POLYA_RATING_CHAINS_H
#define POLYA_RATING_CHAINS_H

#include "rating/state.h"

#include <polya/rating.h>

#include <stdatomic.h>

/* With the target assumed, `right` is what remains of the variable, which also had `left`. The last
 * link has no `right`. */
typedef struct {
    uint16_t variable, left, right;
} chain_link;

typedef struct {
    uint32_t length;
    chain_link links[POLYA_MAX_CHAIN_LENGTH];
} chain;

/* A thread's workspace. It starts as zeros, but for the first two. */
typedef struct {
    const model *links;
    const atomic_bool
        *is_stopped;            /* Once it is, searches give up, and their answers mean nothing. */
    bool is_listed[CANDIDATES]; /* All false between searches. */
    chain found;
} searcher;

/* Whether there is one of at most `length` variables, in a state that singles do not change. */
bool find_braid(searcher *self, const state *base, uint32_t target, uint32_t length);

/* The same. Left candidates are taken from `lefts`, which is `base` for a true whip. If it is an
 * earlier state, the whip is a loose one. A target that has a whip in any state between the two has
 * a loose one that is no longer. */
bool find_whip(searcher *self, const state *base, const state *lefts, uint32_t target,
               uint32_t length);

#endif
