#include "orbit/series.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* With more terms than this on both sides, one large multiplication beats many small ones. */
enum { DENSE_TERMS = 24, PACKED_COPIES = 8 };

series_ring series_ring_open(polya_context *ctx, size_t length, size_t bits)
{
    const size_t term_bytes = 3 * sizeof(mpz_t) + bits / 8;
    const size_t allowed = context_memory(ctx) / term_bytes;
    const size_t for_packing = smaller(PACKED_COPIES * length, allowed / 2);
    return (series_ring){ctx, POLYA_OK, length, allowed - for_packing, NULL};
}

void series_clear(series_ring *ring, series *value)
{
    for (size_t i = 0; i < value->length; i++)
        mpz_clear(value->terms[i]);
    free(value->terms);
    ring->spare_terms += value->length;
    *value = (series){0};
}

bool series_extend(series_ring *ring, series *value, size_t length)
{
    length = smaller(length, ring->length);
    if (ring->status != POLYA_OK || length <= value->length)
        return ring->status == POLYA_OK;
    if (length - value->length > ring->spare_terms) {
        ring->status =
            FAIL(&ring->ctx->why, POLYA_ENOMEM,
                 "the polynomials of this count need more than %s; raise " MEMORY_SETTING,
                 phrase_for_bytes(context_memory(ring->ctx)).text);
        return false;
    }
    mpz_t *terms = realloc(value->terms, length * sizeof *terms);
    if (!terms) {
        ring->status = OUT_OF_MEMORY(&ring->ctx->why);
        return false;
    }
    ring->spare_terms -= length - value->length;
    value->terms = terms;
    while (value->length < length)
        mpz_init(terms[value->length++]);
    return true;
}

void series_trim(const series_ring *ring, series *value)
{
    for (size_t i = 0; ring->is_dropped && i < value->length; i++)
        if (ring->is_dropped[i] && mpz_sgn(value->terms[i]) != 0)
            mpz_set_ui(value->terms[i], 0);
}

void series_add_constant(series_ring *ring, series *sum, mpz_srcptr constant)
{
    if (series_extend(ring, sum, 1))
        mpz_add(sum->terms[0], sum->terms[0], constant);
}

void series_add(series_ring *ring, series *sum, const series *more, mpz_srcptr factor)
{
    if (!series_extend(ring, sum, more->length))
        return;
    for (size_t i = 0; i < more->length; i++) {
        if (factor)
            mpz_addmul(sum->terms[i], more->terms[i], factor);
        else
            mpz_add(sum->terms[i], sum->terms[i], more->terms[i]);
    }
}

typedef struct {
    size_t terms; /* That are not zero. */
    size_t bits;
    bool has_negative;
} profile;

static profile profile_of(const series *value)
{
    profile seen = {0, 0, false};
    for (size_t i = 0; i < value->length; i++) {
        seen.terms += mpz_sgn(value->terms[i]) != 0;
        seen.bits = larger(seen.bits, mpz_sizeinbase(value->terms[i], 2));
        seen.has_negative |= mpz_sgn(value->terms[i]) < 0;
    }
    return seen;
}

static void pack(mpz_t packed, const series *value, size_t limbs)
{
    mp_limb_t *to = mpz_limbs_write(packed, (mp_size_t)(value->length * limbs));
    memset(to, 0, value->length * limbs * sizeof *to);
    for (size_t i = 0; i < value->length; i++)
        mpn_copyi(to + i * limbs, mpz_limbs_read(value->terms[i]),
                  (mp_size_t)mpz_size(value->terms[i]));
    mpz_limbs_finish(packed, (mp_size_t)(value->length * limbs));
}

/* Kronecker's substitution: x becomes a power of two that no coefficient of the product reaches. */
static void add_packed_product(series *sum, const series *a, const series *b, int sign, size_t bits)
{
    const size_t limbs = bits / GMP_NUMB_BITS + 1;
    mpz_t product, other;
    mpz_inits(product, other, NULL);
    pack(product, a, limbs);
    pack(other, b, limbs);
    mpz_mul(product, product, other);
    for (size_t i = 0; i < sum->length && i * limbs < mpz_size(product); i++) {
        mpz_t term;
        mpz_roinit_n(term, mpz_limbs_read(product) + i * limbs,
                     sign * (mp_size_t)smaller(limbs, mpz_size(product) - i * limbs));
        mpz_add(sum->terms[i], sum->terms[i], term);
    }
    mpz_clears(product, other, NULL);
}

static void add_plain_product(series *sum, const series *sparse, const series *dense, int sign)
{
    for (size_t i = 0; i < sparse->length; i++) {
        const size_t reach =
            mpz_sgn(sparse->terms[i]) ? smaller(dense->length, sum->length - i) : 0;
        for (size_t j = 0; j < reach; j++)
            (sign > 0 ? mpz_addmul : mpz_submul)(sum->terms[i + j], sparse->terms[i],
                                                 dense->terms[j]);
    }
}

void series_add_product(series_ring *ring, series *sum, const series *a, const series *b, int sign)
{
    if (a->length == 0 || b->length == 0 || !series_extend(ring, sum, a->length + b->length - 1))
        return;
    if (ring->length == 1) {
        add_plain_product(sum, a, b, sign);
        return;
    }
    const profile of_a = profile_of(a);
    const profile of_b = profile_of(b);
    const size_t fewer = smaller(of_a.terms, of_b.terms);
    const size_t carry_bits = 64 - (size_t)__builtin_clzll(fewer | 1);
    if (fewer > DENSE_TERMS && !of_a.has_negative && !of_b.has_negative)
        add_packed_product(sum, a, b, sign, of_a.bits + of_b.bits + carry_bits);
    else
        add_plain_product(sum, of_a.terms == fewer ? a : b, of_a.terms == fewer ? b : a, sign);
    series_trim(ring, sum);
    ring->status = context_check_canceled(ring->ctx);
}

static void replace_by_product(series_ring *ring, series *value, const series *factor)
{
    series product = {0};
    series_add_product(ring, &product, value, factor, 1);
    series_clear(ring, value);
    *value = product;
}

void series_multiply(series_ring *ring, series *value, const series *factor, uint32_t power)
{
    if (power > 1) {
        series square = {0};
        series_add_product(ring, &square, factor, factor, 1);
        series_multiply(ring, value, &square, power / 2);
        series_clear(ring, &square);
    }
    if (power % 2)
        replace_by_product(ring, value, factor);
}

void series_divide(series_ring *ring, series *value, mpz_srcptr divisor)
{
    mpz_t remainder;
    mpz_init(remainder);
    for (size_t i = 0; ring->status == POLYA_OK && i < value->length; i++) {
        mpz_tdiv_qr(value->terms[i], remainder, value->terms[i], divisor);
        if (mpz_sgn(remainder) != 0)
            ring->status = FAIL(&ring->ctx->why, POLYA_ECHECK,
                                "the order of the group does not divide Burnside's sum");
    }
    mpz_clear(remainder);
}
