/* Binomial coefficients, where a double is enough. */
#ifndef POLYA_BASE_BINOMIAL_H
#define POLYA_BASE_BINOMIAL_H

#include "base/array.h"

/* Exact while k times the result is below 2^53. */
static inline double binomial(uint32_t n, uint32_t k)
{
    double ways = k <= n;
    for (uint32_t i = 0; k <= n && i < smaller(k, n - k); i++)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

#endif
