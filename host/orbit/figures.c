#include "orbit/figures.h"

#include "base/array.h"

/* For a higher power, one product beats repeated additions. */
enum { MOST_REPEATS = 256 };

static void multiply_by_weights(series_ring *ring, series *value, const figures *held,
                                uint32_t length)
{
    if (!series_extend(ring, value, value->length + held->weights[held->count - 1] * length))
        return;
    for (size_t i = value->length; i-- > 0;)
        for (uint32_t j = 0; j < held->count && held->weights[j] * length <= i; j++)
            if (length <= held->most_uses[j])
                mpz_add(value->terms[i], value->terms[i],
                        value->terms[i - held->weights[j] * length]);
    series_trim(ring, value);
}

/* By (1 + x^length)^power. */
static void multiply_by_binomials(series_ring *ring, series *value, uint32_t length, uint32_t power)
{
    series factor = {0};
    if (series_extend(ring, &factor, (size_t)length * power + 1)) {
        mpz_set_ui(factor.terms[0], 1);
        for (size_t i = 1; i * length < factor.length; i++) {
            mpz_mul_ui(factor.terms[i * length], factor.terms[(i - 1) * length], power + 1 - i);
            mpz_divexact_ui(factor.terms[i * length], factor.terms[i * length], i);
        }
    }
    series_multiply(ring, value, &factor, 1);
    series_clear(ring, &factor);
}

static void multiply_by_numbers(series_ring *ring, series *value, uint32_t length)
{
    if (series_extend(ring, value, ring->length))
        for (size_t i = length; i < value->length; i++)
            mpz_add(value->terms[i], value->terms[i], value->terms[i - length]);
}

void figures_multiply(series_ring *ring, series *value, const figures *held, uint32_t length,
                      uint32_t power)
{
    if (held->kind == FIGURES_WEIGHTLESS && value->length > 0) {
        mpz_t factor;
        mpz_init(factor);
        mpz_ui_pow_ui(factor, held->count, power);
        mpz_mul(value->terms[0], value->terms[0], factor);
        mpz_mul_2exp(value->terms[0], value->terms[0], held->shift * power);
        mpz_clear(factor);
        return;
    }
    if (held->kind == FIGURES_WEIGHTED && held->count == 1 && power > MOST_REPEATS) {
        multiply_by_binomials(ring, value, length, power);
        return;
    }
    for (uint32_t i = 0; i < power && value->length > 0 && ring->status == POLYA_OK; i++) {
        if (held->kind == FIGURES_WEIGHTED)
            multiply_by_weights(ring, value, held, length);
        else
            multiply_by_numbers(ring, value, length);
        if (ring->status == POLYA_OK)
            ring->status = context_check_canceled(ring->ctx);
    }
}

bool figures_are_overused(const figures *held, size_t exponent)
{
    for (uint32_t j = held->count; j-- > 0; exponent %= held->weights[j])
        if (exponent / held->weights[j] > held->most_uses[j])
            return true;
    return false;
}

/* Whether `exponent` is that of n figures, each used `scale` times. The rest are weightless. */
static bool is_choice(const figures *held, size_t exponent, uint32_t scale, uint32_t n,
                      bool are_distinct)
{
    const size_t most = are_distinct ? 1 : n;
    size_t chosen = 0;
    for (uint32_t j = held->count; j-- > 0; exponent %= held->weights[j]) {
        const size_t uses = exponent / held->weights[j];
        if (uses % scale != 0 || uses / scale > most || uses > held->most_uses[j])
            return false;
        chosen += uses / scale;
    }
    return chosen <= n && n - chosen <= most;
}

/* Multisets of numbers are partitions into at most n parts, and sets add 0, 1, ..., n - 1 to them.
 */
static void add_number_choices(series_ring *ring, series *sum, uint32_t scale, uint32_t n,
                               bool are_distinct)
{
    const size_t least = are_distinct ? (size_t)scale * n * (n - 1) / 2 : 0;
    series choices = {0};
    if (least < ring->length && series_extend(ring, &choices, least + 1)) {
        mpz_set_ui(choices.terms[least], 1);
        for (uint32_t part = 1; part <= n; part++)
            figures_multiply(ring, &choices, &(figures){.kind = FIGURES_NUMBERS}, scale * part, 1);
    }
    series_add(ring, sum, &choices, NULL);
    series_clear(ring, &choices);
}

void figures_add_choices(series_ring *ring, series *sum, const figures *held, uint32_t scale,
                         uint32_t n, bool are_distinct)
{
    if (held->kind == FIGURES_NUMBERS) {
        add_number_choices(ring, sum, scale, n, are_distinct);
    } else if (held->kind == FIGURES_WEIGHTLESS) {
        mpz_t choices;
        mpz_init_set_ui(choices, held->count);
        mpz_mul_2exp(choices, choices, held->shift);
        mpz_add_ui(choices, choices, are_distinct ? 0 : n - 1);
        mpz_bin_ui(choices, choices, n);
        series_add_constant(ring, sum, choices);
        mpz_clear(choices);
    } else if (series_extend(ring, sum, held->weights[held->count - 1] * n * scale + 1)) {
        for (size_t i = 0; i < sum->length; i += scale)
            mpz_add_ui(sum->terms[i], sum->terms[i], is_choice(held, i, scale, n, are_distinct));
    }
}
