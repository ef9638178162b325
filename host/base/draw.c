#include "base/draw.h"

#include "common/random.h"

#include <assert.h>
#include <string.h>

enum { WORD_BITS = 32 };

/* Rejects the numbers that would favour some remainders. */
uint64_t draw_below(uint64_t *random, uint64_t bound)
{
    assert(bound > 0);
    for (;;) {
        const uint64_t bits = random_next(random);
        if (bits - bits % bound <= UINT64_MAX - (bound - 1))
            return bits % bound;
    }
}

void draw_integer_below(uint64_t *random, mpz_t drawn, mpz_srcptr bound)
{
    assert(mpz_sgn(bound) > 0);
    const size_t bits = mpz_sizeinbase(bound, 2);
    do {
        mpz_set_ui(drawn, 0);
        for (size_t done = 0; done < bits; done += WORD_BITS) {
            mpz_mul_2exp(drawn, drawn, WORD_BITS);
            mpz_add_ui(drawn, drawn, random_next(random) >> WORD_BITS);
        }
        mpz_fdiv_r_2exp(drawn, drawn, bits);
    } while (mpz_cmp(drawn, bound) >= 0);
}

/* A uniform order of `sum` units and the bars between the parts. */
void draw_composition(uint64_t *random, uint16_t *parts, uint32_t count, uint32_t sum)
{
    memset(parts, 0, count * sizeof *parts);
    for (uint32_t part = 0; sum > 0;) {
        if (draw_below(random, sum + count - 1 - part) < sum) {
            parts[part]++;
            sum--;
        } else {
            part++;
        }
    }
}
