/* Burnside's sum by the clues in each box.
 *
 * A pattern that a symmetry keeps is free in one box of each cycle of boxes, the leader, and there
 * it is a union of parts. So their number by map is a product of one polynomial a leader. Full
 * lines are taken out by inclusion and exclusion over their orbits, and full boxes by dropping a
 * polynomial's top term. Equal products are merged. */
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
} term_page;

/* Starts as zeros, but for the first two. */
typedef struct {
    grid_shape shape;
    bool bars_full_units;
    term_page *pages;
    size_t page_count, page_capacity;
    tally known; /* The polynomials, by their coefficients. */
    box_polynomial *polynomials;
    size_t polynomial_capacity;
} term_book;

/* Leaves it empty, and ready for use. */
void term_book_clear(term_book *book);

polya_status term_book_add(fault *why, term_book *book, const grid_symmetry *by, uint64_t weight);

/* Adds the patterns with exactly this map. */
void term_book_sum_map(mpz_t sum, const term_book *book, const box_map *map);

/* Adds those with each number of clues, from 0 to `most_clues`. */
polya_status term_book_sum_clues(polya_context *ctx, mpz_t *sums, const term_book *book,
                                 uint32_t most_clues);

#endif
