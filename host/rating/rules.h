/* Deletes a Sudoku's candidates by singles, chains, and trial and error, until those rules delete
 * nothing more. For a rule_set, the order of the deletions does not change the result. */
#ifndef POLYA_RATING_RULES_H
#define POLYA_RATING_RULES_H

#include "rating/chains.h"

/* Singles and braids up to a length, within so many levels of trial and error. */
typedef struct {
    uint32_t levels, braid_length;
} rule_set;

typedef struct {
    uint32_t target;
    const chain *by; /* NULL for a trial. */
    rule_set rules;
    const state *after; /* With the singles that follow. */
} deletion;

/* Told of each deletion, even one that ends in a contradiction. It may use the searcher. */
typedef struct {
    void (*receive)(void *user, searcher *self, const deletion *step);
    void *user;
} step_listener;

/* Returns false at a contradiction. Candidates in `truths` are known to survive. `listener` may be
 * NULL. */
bool apply_rules(searcher *self, state *of, rule_set rules, const candidate_set *truths,
                 const step_listener *listener);

#endif
