/* One count gives all the coefficients (Kronecker's substitution): if the number of colours is a
 * power of two above them all, they are the digits of Burnside's sum in that base. So this works
 * wherever a count does, with or without a cycle index. */
#include <stdio.h> /* First, or gmp.h leaves out gmp_fprintf. */

#include "orbit/polynomial.h"

#include "orbit/substitution.h"

#include <stdlib.h>

enum { MAX_BITS = 1 << 28 };

/* Of a digit, with its sign. The index of aperiodic.h may have terms beyond the order. */
static size_t digit_bits(const class_source *source, const polya_group *group)
{
    mpz_t bound;
    mpz_init_set(bound, group->order);
    const tally *index = group->form == GROUP_GENERATED ? index_of_leaf(source, group) : NULL;
    for (size_t i = 0; index && i < index->count; i++)
        if (mpz_sgn(index->entries[i].value) < 0)
            mpz_submul_ui(bound, index->entries[i].value, 2);
    const size_t bits = mpz_sizeinbase(bound, 2) + 1;
    mpz_clear(bound);
    return bits;
}

bool polynomial_fits(const class_source *source, const polya_group *group)
{
    return digit_bits(source, group) * group->degree <= MAX_BITS;
}

/* Takes `count` digits, of either sign, off the low end of `number`. Halving keeps that near
 * linear.
 */
static void take_digits(mpz_t *digits, size_t count, mpz_t number, size_t bits)
{
    if (count == 1) {
        mpz_set(digits[0], number);
        return;
    }
    const size_t low_bits = count / 2 * bits;
    mpz_t low;
    mpz_init(low);
    const bool is_negative = mpz_tstbit(number, low_bits - 1);
    (is_negative ? mpz_cdiv_r_2exp : mpz_fdiv_r_2exp)(low, number, low_bits);
    (is_negative ? mpz_cdiv_q_2exp : mpz_fdiv_q_2exp)(number, number, low_bits);
    take_digits(digits, count / 2, low, bits);
    mpz_clear(low);
    take_digits(digits + count / 2, count - count / 2, number, bits);
}

polya_status polynomial_find(class_source *source, color_polynomial *found,
                             const polya_group *group)
{
    const size_t bits = digit_bits(source, group);
    *found = (color_polynomial){.ring = series_ring_open(source->ctx, group->degree + 1, bits),
                                .order = group->order};
    if (!polynomial_fits(source, group))
        return FAIL(&source->ctx->why, POLYA_ELIMIT,
                    "the coefficients of a polynomial may take %d MB, and these may need %zu",
                    MAX_BITS >> 23, (bits * group->degree >> 23) + 1);
    series_ring numbers = series_ring_open(source->ctx, 1, bits * (group->degree + 1));
    mpz_t sum;
    mpz_init(sum);
    substitute_for_last_term(source, &numbers, sum, group,
                             &(figures){.kind = FIGURES_WEIGHTLESS, .count = 1, .shift = bits});
    mpz_mul(sum, sum, group->order);
    found->ring.status = numbers.status;
    if (series_extend(&found->ring, &found->terms, group->degree + 1))
        take_digits(found->terms.terms, group->degree + 1, sum, bits);
    mpz_clear(sum);
    return found->ring.status;
}

void polynomial_clear(color_polynomial *self)
{
    series_clear(&self->ring, &self->terms);
}

void polynomial_evaluate(mpz_t orbits, const color_polynomial *self, uint32_t colors)
{
    mpz_set_ui(orbits, 0);
    for (size_t power = self->terms.length; power-- > 0;) {
        mpz_mul_ui(orbits, orbits, colors);
        mpz_add(orbits, orbits, self->terms.terms[power]);
    }
    mpz_divexact(orbits, orbits, self->order);
}

char *polynomial_write(const color_polynomial *self)
{
    char *text = NULL;
    size_t size = 0;
    FILE *to = open_memstream(&text, &size);
    if (!to)
        return NULL;
    const bool is_fraction = mpz_cmp_ui(self->order, 1) > 0;
    fputs(is_fraction ? "(" : "", to);
    for (size_t power = self->terms.length; power-- > 0;) {
        mpz_srcptr coefficient = self->terms.terms[power];
        if (mpz_sgn(coefficient) == 0)
            continue;
        /* The identity alone has the highest power, so that has the coefficient 1. */
        if (mpz_cmpabs_ui(coefficient, 1) > 0)
            gmp_fprintf(to, "%+Zd*", coefficient);
        else if (power + 1 < self->terms.length)
            fputc(mpz_sgn(coefficient) > 0 ? '+' : '-', to);
        fputc(power > 0 ? 'k' : '1', to);
        if (power > 1)
            fprintf(to, "^%zu", power);
    }
    if (is_fraction)
        gmp_fprintf(to, ")/%Zd", self->order);
    const bool has_failed = ferror(to);
    if (fclose(to) == 0 && !has_failed)
        return text;
    free(text);
    return NULL;
}
