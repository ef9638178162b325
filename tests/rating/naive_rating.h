/* The ratings, straight from their definitions. A grid is the candidates of each cell. */
#ifndef POLYA_TESTS_RATING_NAIVE_RATING_H
#define POLYA_TESTS_RATING_NAIVE_RATING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t cells[81];
} naive_grid;

/* Trial and error to so many levels, around singles and chains up to `length`. Returns false at a
 * contradiction. */
bool naive_apply(naive_grid *grid, unsigned levels, unsigned length, bool uses_whips);

bool naive_is_solved(const naive_grid *grid);

bool naive_are_linked(unsigned a, unsigned b);

#endif
