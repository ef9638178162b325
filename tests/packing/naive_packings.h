/* Packings by brute force: each is found, and turned in all 48 ways. */
#ifndef POLYA_TESTS_PACKING_NAIVE_PACKINGS_H
#define POLYA_TESTS_PACKING_NAIVE_PACKINGS_H

#include "shape/naive_forms.h"

enum { NAIVE_MAX_PIECES = 4, NAIVE_MAX_FIGURE = 16, NAIVE_COLORS = 3 };

/* Every rule is off at zero. */
typedef struct {
    plain_shape figure;
    uint32_t optional;                    /* A set of its cells. */
    plain_shape pieces[NAIVE_MAX_PIECES]; /* Congruent ones are told apart. */
    uint32_t least[NAIVE_MAX_PIECES], most[NAIVE_MAX_PIECES];
    uint32_t piece_count;

    bool has_no_flip, has_hole_bounds;
    uint32_t least_holes, most_holes;
    uint8_t figure_colors[NAIVE_MAX_FIGURE], piece_colors[NAIVE_MAX_PIECES][NAIVE_MAX_FIGURE];
    bool may_lie_on[NAIVE_COLORS][NAIVE_COLORS];
    uint32_t fixed_cells; /* A set on which a copy of the first piece is placed beforehand. */
} naive_puzzle;

/* By polya_up_to. */
void naive_packing_counts(uint64_t counts[3], const naive_puzzle *puzzle);

/* Whether a piece can be turned into another, with its colours. */
bool naive_pieces_are_congruent(const naive_puzzle *puzzle, uint32_t one, uint32_t other);

/* The cells of the first piece in one of its positions, by any number; 0 if it has none. */
uint32_t naive_first_piece_position(const naive_puzzle *puzzle, uint64_t number);

#endif
