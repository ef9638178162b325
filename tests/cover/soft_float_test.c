/* The integer arithmetic of cover plans, against this machine's doubles. */
/* Time: 1 s */
#include "support/harness.h"

#include "cover/soft_float.h"

#include <math.h>

static double as_double(soft_float a)
{
    return ldexp((double)a.digits, (int)a.exponent);
}

/* Runs of ones and zeros give ties, near ties and carries, which uniform bits almost never do. */
static uint64_t random_bits(void)
{
    uint64_t bits = random_below(3) == 0 ? random_below(UINT64_MAX) : 0;
    for (uint64_t runs = random_below(5); runs > 0; runs--)
        bits ^= UINT64_MAX >> random_below(64);
    return bits >> random_below(2) * random_below(64);
}

static soft_float random_number(void)
{
    soft_float made = soft_from(random_bits());
    made.exponent += made.digits > 0 ? (int64_t)random_below(80) - 40 : 0;
    return made;
}

static bool is_same(soft_float got, double wanted)
{
    return as_double(got) == wanted && (wanted == 0 ? got.exponent == 0 : got.digits >> 52 == 1);
}

static void every_operation_rounds_as_a_double_does(void)
{
    size_t faults = 0;
    for (int i = 0; i < 500000; i++) {
        const soft_float a = random_number();
        const soft_float b = random_number();
        const double x = as_double(a);
        const double y = as_double(b);
        const uint64_t whole = random_bits();
        const uint32_t factor = (uint32_t)(whole >> random_below(33));
        faults += !is_same(soft_from(whole), (double)whole);
        faults += !is_same(soft_add(a, b), x + y);
        faults += !is_same(soft_multiply(a, factor), x * factor);
        faults += y > 0 && !is_same(soft_divide(a, b), x / y);
        faults += soft_compare(&a, &b) != (x > y) - (x < y);
        faults += soft_floor(a) != (x < 0x1p64 ? (uint64_t)x : UINT64_MAX);
    }
    CU_ASSERT_EQUAL(faults, 0);
}

SUITE(TEST(every_operation_rounds_as_a_double_does));
