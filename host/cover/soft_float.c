/* Each operation finds up to 64 bits of its exact result, and sets the lowest if any bit beyond
 * them is set. That sticky bit lies below the one that decides the rounding, so it breaks a false
 * tie and does nothing else. */
#include "cover/soft_float.h"

#include <float.h>
#include <math.h>

enum { DIGITS = 53, SPARE_BITS = 64 - DIGITS };

static soft_float rounded(uint64_t bits, int64_t exponent)
{
    if (bits == 0)
        return (soft_float){0, 0};
    const int zeros = __builtin_clzll(bits);
    const uint64_t half = UINT64_C(1) << (SPARE_BITS - 1);
    const uint64_t rest = (bits << zeros) % (2 * half);
    uint64_t digits = bits << zeros >> SPARE_BITS;
    digits += rest > half || (rest == half && digits % 2 == 1);
    const int carry = digits >> DIGITS != 0;
    return (soft_float){digits >> carry, exponent - zeros + SPARE_BITS + carry};
}

static uint64_t shifted_with_sticky_bit(uint64_t bits, int64_t places)
{
    if (places >= 64)
        return bits != 0;
    return bits >> places | (bits >> places << places != bits);
}

soft_float soft_from(uint64_t number)
{
    return rounded(number, 0);
}

soft_float soft_add(soft_float a, soft_float b)
{
    enum { SHIFT = SPARE_BITS - 1 }; /* The top bit is left for a carry. */
    if (soft_compare(&a, &b) < 0)
        return soft_add(b, a);
    if (b.digits == 0)
        return a;
    const uint64_t addend = shifted_with_sticky_bit(b.digits << SHIFT, a.exponent - b.exponent);
    return rounded((a.digits << SHIFT) + addend, a.exponent - SHIFT);
}

soft_float soft_multiply(soft_float a, uint32_t factor)
{
    const uint64_t low = (a.digits & UINT32_MAX) * factor;
    const uint64_t high = (a.digits >> 32) * factor + (low >> 32);
    const int excess = high >> 32 ? 32 - __builtin_clzll(high) : 0; /* Bits beyond 64. */
    return rounded(high << (32 - excess) | shifted_with_sticky_bit(low & UINT32_MAX, excess),
                   a.exponent + excess);
}

soft_float soft_divide(soft_float a, soft_float nonzero)
{
    uint64_t quotient = 0;
    uint64_t rest = a.digits;
    for (int bit = 63; bit >= 0; bit--, rest *= 2) {
        if (rest >= nonzero.digits) {
            rest -= nonzero.digits;
            quotient |= UINT64_C(1) << bit;
        }
    }
    return rounded(quotient | (rest != 0), a.exponent - nonzero.exponent - 63);
}

int soft_compare(const void *left, const void *right)
{
    const soft_float *a = left;
    const soft_float *b = right;
    if (a->digits != 0 && b->digits != 0 && a->exponent != b->exponent)
        return a->exponent > b->exponent ? 1 : -1;
    return (a->digits > b->digits) - (a->digits < b->digits);
}

uint64_t soft_floor(soft_float a)
{
    if (a.exponent > SPARE_BITS)
        return UINT64_MAX;
    if (a.exponent <= -DIGITS)
        return 0;
    return a.exponent >= 0 ? a.digits << a.exponent : a.digits >> -a.exponent;
}

double soft_to_double(soft_float a)
{
    return fmin(scalbln((double)a.digits, a.exponent), DBL_MAX);
}
