/* Exactly uniform draws, from a state of common/random.h. */
#ifndef POLYA_BASE_DRAW_H
#define POLYA_BASE_DRAW_H

#include <gmp.h>
#include <stdint.h>

/* Both bounds are positive. */
uint64_t draw_below(uint64_t *random, uint64_t bound);
void draw_integer_below(uint64_t *random, mpz_t drawn, mpz_srcptr bound);

/* `count` non-negative numbers that add up to `sum`. */
void draw_composition(uint64_t *random, uint16_t *parts, uint32_t count, uint32_t sum);

#endif
