/* Numbers from 0 up that round as IEEE 754 doubles do, to 53 bits with ties to even, but in integer
 * arithmetic. So no compiler, flag or rounding mode can change a result. Unlike a double, they
 * neither overflow nor underflow. */
#ifndef POLYA_COVER_SOFT_FLOAT_H
#define POLYA_COVER_SOFT_FLOAT_H

#include <stdint.h>

/* digits * 2^exponent. All zeros is 0, and any other number has exactly 53 bits of digits. */
typedef struct {
    uint64_t digits;
    int64_t exponent;
} soft_float;

soft_float soft_from(uint64_t number);

soft_float soft_add(soft_float a, soft_float b);
soft_float soft_multiply(soft_float a, uint32_t factor);
soft_float soft_divide(soft_float a, soft_float nonzero);

/* Of two soft_floats, as for qsort. */
int soft_compare(const void *left, const void *right);

/* Rounds down, and gives UINT64_MAX for anything greater. */
uint64_t soft_floor(soft_float a);

/* For messages. It gives DBL_MAX for anything greater. */
double soft_to_double(soft_float a);

#endif
