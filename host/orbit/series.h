/* Power series in one variable with integer coefficients, cut off at a fixed length.
 *
 * The first failure sticks in the ring: later calls do nothing. */
#ifndef POLYA_ORBIT_SERIES_H
#define POLYA_ORBIT_SERIES_H

#include "base/context.h"

#include <gmp.h>

typedef struct {
    polya_context *ctx;
    polya_status status;
    size_t length;          /* Of the longest series. */
    size_t spare_terms;     /* That the memory limit still allows. */
    const bool *is_dropped; /* Optional: exponents whose terms are cut off too. */
} series_ring;

/* All zeros is the series 0. */
typedef struct {
    mpz_t *terms;
    size_t length;
} series;

/* `bits` bounds every coefficient. */
series_ring series_ring_open(polya_context *ctx, size_t length, size_t bits);

void series_clear(series_ring *ring, series *value);

/* Lengthens it with zeros, up to the ring's length. Returns false after a failure. */
bool series_extend(series_ring *ring, series *value, size_t length);

/* Zeroes the dropped terms. */
void series_trim(const series_ring *ring, series *value);

void series_add_constant(series_ring *ring, series *sum, mpz_srcptr constant);

/* Adds `factor` times `more`; NULL stands for 1. */
void series_add(series_ring *ring, series *sum, const series *more, mpz_srcptr factor);

/* Adds sign * a * b, where `sum` is neither. */
void series_add_product(series_ring *ring, series *sum, const series *a, const series *b, int sign);

/* Multiplies by factor^power. */
void series_multiply(series_ring *ring, series *value, const series *factor, uint32_t power);

/* A remainder fails with POLYA_ECHECK. */
void series_divide(series_ring *ring, series *value, mpz_srcptr divisor);

#endif
