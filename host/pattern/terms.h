/* The terms of Burnside's sum for clue patterns, as polynomials in the clues of each box.
 *
 * A symmetry permutes the boxes in cycles. A pattern that it keeps is determined by the first box
 * of each cycle, the leader, and there it is a union of parts: the cells that one cycle of cells
 * has in that box. So such patterns are counted by a product of one polynomial for each leader.
 * Full lines are taken out by inclusion and exclusion over their orbits, and full boxes by dropping
 * a polynomial's top term. Equal products are merged. */
#ifndef POLYA_PATTERN_TERMS_H
#define POLYA_PATTERN_TERMS_H

#include "base/tally.h"
#include "pattern/question.h"

typedef struct {
    uint32_t of[MAX_LINES + 1];
} box_polynomial;

/* The terms of the symmetries with the same cycles of boxes. A key has a polynomial for each
 * leader. */
typedef struct {
    box_map leaders; /* Of each box. */
    tally terms;
} term_group;

/* Starts as zeros, but for the first two. */
typedef struct {
    grid_shape shape;
    bool bars_full_units;
    term_group *groups;
    size_t group_count, group_capacity;
    tally known; /* The polynomials, by their coefficients. */
    box_polynomial *polynomials;
    size_t polynomial_capacity;
} term_set;

/* Leaves it empty, and ready for use. */
void term_set_clear(term_set *set);

polya_status term_set_add(fault *why, term_set *set, const grid_symmetry *by, uint64_t weight);

/* Adds the patterns with exactly this map. */
void term_set_sum_map(mpz_t sum, const term_set *set, const box_map *map);

/* Adds those with each number of clues, from 0 to `most_clues`. */
polya_status term_set_sum_clues(polya_context *ctx, mpz_t *sums, const term_set *set,
                                uint32_t most_clues);

#endif
