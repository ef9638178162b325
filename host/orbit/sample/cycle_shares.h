/* The colourings of a permutation's cycles that have a content, or a sum: how many there are, and a
 * uniform one. Both decide, for one length after another, how many cycles of that length each
 * colour gets, or how much of the sum they hold. */
#ifndef POLYA_ORBIT_SAMPLE_CYCLE_SHARES_H
#define POLYA_ORBIT_SAMPLE_CYCLE_SHARES_H

#include "orbit/question.h"

#include <polya/orbit_list.h>

typedef struct {
    polya_context *ctx;
    polya_status status; /* The first failure sticks. */
    uint64_t steps;      /* A measure of the work so far. */

    /* A sum is held as the content of a single colour. */
    bool is_sum;
    uint32_t colors, total;
    uint16_t least[POLYA_MAX_LISTED_COLORS], most[POLYA_MAX_LISTED_COLORS];

    cycle_type type;                           /* Its commonest length comes last. */
    tally known;                               /* From a state to its number of completions. */
    uint16_t missing[POLYA_MAX_LISTED_COLORS]; /* The points that each colour still needs. */
} cycle_shares;

/* The request has a content, perhaps with ranges, or a sum below 256. */
void shares_init(cycle_shares *self, polya_context *ctx, const orbit_request *request,
                 uint32_t degree);
void shares_clear(cycle_shares *self);

/* With no cycles, there is one way for each content. */
void shares_set_type(cycle_shares *self, const cycle_type *type);

polya_status shares_count(cycle_shares *self, mpz_t ways);

/* There is a way. Writes a colour for each of the cycles, whose `lengths` make up the type. With no
 * cycles, it leaves a content in `missing`. */
polya_status shares_draw(cycle_shares *self, uint8_t *colors, const uint16_t *lengths,
                         uint32_t cycles, uint64_t *random);

#endif
