/* Packings by brute force: all are stored, and each is turned in all 48 ways. */
#ifndef POLYA_TESTS_PACKING_NAIVE_PACKINGS_H
#define POLYA_TESTS_PACKING_NAIVE_PACKINGS_H

#include "shape/naive_forms.h"

enum { NAIVE_MAX_PIECES = 4, NAIVE_MAX_FIGURE = 16 };

typedef struct {
    plain_shape figure;
    uint32_t optional;                    /* A set of its cells. */
    plain_shape pieces[NAIVE_MAX_PIECES]; /* No two are congruent. */
    uint32_t least[NAIVE_MAX_PIECES], most[NAIVE_MAX_PIECES];
    uint32_t piece_count;
} naive_puzzle;

/* By polya_up_to. */
void naive_packing_counts(uint64_t counts[3], const naive_puzzle *puzzle);

#endif
