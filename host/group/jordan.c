#include "group/jordan.h"

#include <stdlib.h>

/* Each try succeeds with a chance of at least 1 in 13 in a group that contains A_n. */
enum { JORDAN_TRIES = 256 };

static bool is_prime(uint32_t number)
{
    for (uint32_t divisor = 2; divisor * divisor <= number; divisor++)
        if (number % divisor == 0)
            return false;
    return number > 1;
}

polya_status jordan_seek_cycle(fault *why, bool *is_found, const permutations *generators)
{
    const uint32_t degree = generators->degree;
    element_source source;
    const polya_status status = element_source_open(why, &source, generators);
    for (int try = 0; status == POLYA_OK && !*is_found && try < JORDAN_TRIES; try++) {
        uint16_t lengths[POLYA_MAX_DEGREE];
        for (uint32_t i = permutation_cycles(lengths, element_source_next(&source), degree);
             i-- > 0;)
            *is_found |=
                2U * lengths[i] > degree && lengths[i] + 2U < degree && is_prime(lengths[i]);
    }
    free(source.slots);
    return status;
}

unsigned symmetric_index(mpz_srcptr order, uint32_t degree)
{
    mpz_t rest;
    mpz_init(rest);
    mpz_fac_ui(rest, degree);
    mpz_sub(rest, rest, order);
    const bool is_whole = mpz_sgn(rest) == 0;
    const bool is_half = mpz_cmp(rest, order) == 0;
    mpz_clear(rest);
    if (is_whole)
        return 1;
    return is_half ? 2 : 0;
}
