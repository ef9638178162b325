#include "orbit/cycle_type.h"

#include "group/permutations.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void cycle_type_add(cycle_type *type, uint32_t length, uint32_t count)
{
    if (count == 0)
        return;
    uint32_t place = type->size;
    while (place > 0 && type->runs[place - 1].length > length)
        place--;
    if (place > 0 && type->runs[place - 1].length == length) {
        type->runs[place - 1].count += (uint16_t)count;
        return;
    }
    assert(type->size < MAX_RUNS);
    memmove(type->runs + place + 1, type->runs + place, (type->size++ - place) * sizeof(cycle_run));
    type->runs[place] = (cycle_run){(uint16_t)length, (uint16_t)count};
}

void cycle_type_add_all(cycle_type *type, const cycle_type *more)
{
    for (uint32_t i = 0; i < more->size; i++)
        cycle_type_add(type, more->runs[i].length, more->runs[i].count);
}

/* Cycles of lengths a and b give gcd(a, b) cycles on the pairs of their points. */
void cycle_type_add_crossing(cycle_type *product, cycle_run a, cycle_run b, uint32_t scale)
{
    const uint32_t common = greatest_common_divisor(a.length, b.length);
    cycle_type_add(product, scale * a.length / common * b.length, common * a.count * b.count);
}

void cycle_type_add_product(cycle_type *product, const cycle_type *first, const cycle_type *second,
                            uint32_t scale)
{
    for (uint32_t i = 0; i < first->size; i++)
        for (uint32_t j = 0; j < second->size; j++)
            cycle_type_add_crossing(product, first->runs[i], second->runs[j], scale);
}

void cycle_type_multiply(cycle_type *type, const cycle_type *factor)
{
    cycle_type product;
    product.size = 0;
    cycle_type_add_product(&product, type, factor, 1);
    type->size = 0;
    cycle_type_add_all(type, &product);
}

uint32_t cycle_type_fixed_points(const cycle_type *type, uint32_t power)
{
    uint32_t points = 0;
    for (const cycle_run *run = type->runs; run < type->runs + type->size; run++)
        points += power % run->length ? 0 : (uint32_t)run->length * run->count;
    return points;
}

void cycle_type_add_by_fixed_points(cycle_type *type, uint32_t length, uint32_t fixed)
{
    cycle_type_add(type, length, (fixed - cycle_type_fixed_points(type, length)) / length);
}

uint32_t cycle_type_points(const cycle_type *type)
{
    uint32_t points = 0;
    for (uint32_t i = 0; i < type->size; i++)
        points += (uint32_t)type->runs[i].length * type->runs[i].count;
    return points;
}

uint32_t cycle_type_cycles(const cycle_type *type)
{
    uint32_t cycles = 0;
    for (uint32_t i = 0; i < type->size; i++)
        cycles += type->runs[i].count;
    return cycles;
}

void cycle_type_write(char text[CYCLE_TYPE_TEXT_SIZE], const cycle_type *type)
{
    *text = '\0';
    for (uint32_t i = 0; i < type->size; i++)
        text +=
            sprintf(text, "%s%u^%u", i > 0 ? " " : "", type->runs[i].length, type->runs[i].count);
}

bool cycle_type_read(cycle_type *type, const char *text, uint32_t most_points)
{
    type->size = 0;
    while (*text) {
        char *rest = NULL;
        const unsigned long length = strtoul(text, &rest, 10);
        const unsigned long count = *rest == '^' ? strtoul(rest + 1, &rest, 10) : 0;
        if (length == 0 || count == 0 || count > most_points / length)
            return false;
        most_points -= (uint32_t)(length * count);
        cycle_type_add(type, (uint32_t)length, (uint32_t)count);
        text = rest;
    }
    return true;
}

void cycle_type_of_permutation(cycle_type *type, const uint16_t *images, uint32_t degree)
{
    uint16_t lengths[POLYA_MAX_DEGREE];
    type->size = 0;
    for (uint32_t i = permutation_cycles(lengths, images, degree); i-- > 0;)
        cycle_type_add(type, lengths[i], 1);
}

void cycle_type_of_entry(cycle_type *type, const tally *index, size_t entry)
{
    type->size = (uint32_t)index->entries[entry].length / 2;
    memcpy(type->runs, tally_key(index, entry), type->size * sizeof(cycle_run));
}

mpz_ptr cycle_type_at(tally *index, const cycle_type *type)
{
    return tally_at(index, (const uint16_t *)type->runs, 2 * (size_t)type->size);
}

static int compare_terms(const void *left, const void *right)
{
    const index_term *a = left;
    const index_term *b = right;
    for (size_t i = 0; i < a->size && i < b->size; i++) {
        if (a->runs[i].length != b->runs[i].length)
            return a->runs[i].length - b->runs[i].length;
        if (a->runs[i].count != b->runs[i].count)
            return b->runs[i].count - a->runs[i].count;
    }
    return (a->size > b->size) - (a->size < b->size);
}

index_term *cycle_index_sort(const tally *index)
{
    index_term *terms = calloc(index->count + 1, sizeof *terms);
    if (!terms)
        return NULL;
    for (size_t i = 0; i < index->count; i++)
        terms[i] = (index_term){(const cycle_run *)tally_key(index, i),
                                index->entries[i].length / 2, index->entries[i].value};
    qsort(terms, index->count, sizeof *terms, compare_terms);
    return terms;
}

uint32_t greatest_common_divisor(uint32_t a, uint32_t b)
{
    while (b > 0) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static uint32_t least_factor(uint32_t n)
{
    for (uint32_t factor = 2; factor * factor <= n; factor++)
        if (n % factor == 0)
            return factor;
    return n;
}

uint32_t totient(uint32_t n)
{
    const uint32_t prime = least_factor(n);
    return n == 1 ? 1 : totient(n / prime) * (n / prime % prime == 0 ? prime : prime - 1);
}

int moebius(uint32_t n)
{
    const uint32_t prime = least_factor(n);
    if (n == 1)
        return 1;
    return n / prime % prime == 0 ? 0 : -moebius(n / prime);
}
