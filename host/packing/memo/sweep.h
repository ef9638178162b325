/* A sweep: the rules by which the packings that one symmetry keeps are counted, an item a step.
 * kernels/packing/sweep_layout.h describes keys and moves.
 *
 * An item has a bit of the key only while it is on the frontier. A kind with an upper bound has a
 * counter that starts so high that one piece too many sets its guard bit. With only a lower bound,
 * the counter sets its full bit on reaching that, and then stays. */
#ifndef POLYA_PACKING_MEMO_SWEEP_H
#define POLYA_PACKING_MEMO_SWEEP_H

#include "packing/placements.h"

#include "packing/sweep_layout.h"

enum { NO_BIT = UINT16_MAX };

typedef struct {
    uint32_t first_rule, move_count;
    uint16_t bit;   /* Of its item; NO_BIT if no earlier step can fill that. */
    uint16_t width; /* Of the frontier after it. */
} sweep_step;

/* Lies within one word. A counter of no bits counts nothing. */
typedef struct {
    uint16_t first_bit, bits;
    uint32_t least; /* That it must hold at the end. */
} sweep_counter;

typedef struct {
    bool is_empty; /* There is plainly no packing, and the rest is not filled in. */
    uint32_t key_words, full_shift;
    uint64_t start[SWEEP_MAX_KEY_WORDS];
    sweep_counter counters[MAX_KINDS];
    uint32_t counter_bits; /* The counters take up to 2^this values together. */
    uint32_t merge_bits;   /* Up to 2^this parents give one child by the same move. */
    uint32_t cost;         /* As that of its item_order. */

    sweep_step steps[POLYA_MAX_FIGURE_CELLS];
    uint32_t step_count;
    uint64_t *rules;
    size_t rule_words;
} sweep;

/* Symmetry 0 is the identity, for which the set needs no images. Free it even if this fails. */
polya_status sweep_new(fault *why, sweep **made, const placement_set *all, uint32_t symmetry,
                       bool has_other_order);
void sweep_free(sweep *self);

/* Whether a key of the last layer has enough pieces of each kind. */
bool sweep_accepts(const sweep *self, const uint64_t *key);

/* The bits that a number takes; 0 for 0. */
static inline uint32_t bit_length(uint64_t number)
{
    return number == 0 ? 0 : 64 - (uint32_t)__builtin_clzll(number);
}

#endif
