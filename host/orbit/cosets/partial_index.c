#include "orbit/cosets/partial_index.h"

#include "base/array.h"
#include "base/text.h"
#include "group/permutations.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t other;
    cycle_run runs[MAX_RUNS];
} term_key;

enum { OTHER_WORDS = 2 };

void partial_indices_clear(partial_indices *all)
{
    for (size_t number = 1; number <= all->count; number++)
        tally_clear(&all->terms[number]);
    free(all->terms);
}

polya_status partial_index_new(fault *why, partial_indices *all, uint32_t *number)
{
    tally *terms = array_reserve(all->terms, &all->capacity, all->count + 2, sizeof *terms);
    if (!terms)
        return OUT_OF_MEMORY(why);
    all->terms = terms;
    *number = (uint32_t)++all->count;
    terms[*number] = (tally){0};
    return POLYA_OK;
}

polya_status partial_index_add(fault *why, partial_indices *all, uint32_t number,
                               mpz_srcptr elements, const uint16_t *element, uint32_t degree,
                               uint32_t other)
{
    uint16_t lengths[POLYA_MAX_DEGREE];
    const uint32_t cycles = permutation_cycles(lengths, element, degree);
    cycle_type type;
    type.size = 0;
    if (all->counts_only)
        cycle_type_add(&type, 2, degree - cycles);
    for (uint32_t i = 0; !all->counts_only && i < cycles; i++)
        cycle_type_add(&type, lengths[i], lengths[i] > 1);

    uint16_t key[sizeof(term_key) / sizeof(uint16_t)];
    memcpy(key, &other, sizeof other);
    memcpy(key + OTHER_WORDS, type.runs, type.size * sizeof(cycle_run));
    mpz_ptr value = tally_at(&all->terms[number], key, OTHER_WORDS + 2 * (size_t)type.size);
    if (!value)
        return OUT_OF_MEMORY(why);
    mpz_add(value, value, elements);
    return POLYA_OK;
}

static polya_status refuse_sums(fault *why)
{
    return FAIL(why, POLYA_ECHECK, "the tally does not add up to the order of the group");
}

polya_status expansion_start(polya_context *ctx, index_expansion *made, const partial_indices *all,
                             const sums *from_device)
{
    *made = (index_expansion){ctx, all, calloc(all->count + 1, sizeof(tally)),
                              calloc(all->count + 1, sizeof(bool))};
    if (!made->indices || !made->is_expanded)
        return OUT_OF_MEMORY(&ctx->why);
    const char *key = NULL;
    const json_t *place = NULL;
    json_object_foreach (from_device->places, key, place) {
        char *rest = NULL;
        const unsigned long number = strtoul(key, &rest, 10);
        cycle_type type;
        if (number == NO_INDEX || number > all->count || strncmp(rest, ": ", 2) != 0 ||
            !cycle_type_read(&type, rest + 2,
                             all->counts_only ? 2 * POLYA_MAX_DEGREE : POLYA_MAX_DEGREE) ||
            (all->counts_only && type.size > 1))
            return refuse_sums(&ctx->why);
        mpz_ptr value = cycle_type_at(&made->indices[number], &type);
        if (!value)
            return OUT_OF_MEMORY(&ctx->why);
        mpz_add(value, value, sums_at(from_device, place));
    }
    return POLYA_OK;
}

void expansion_clear(index_expansion *self)
{
    for (size_t number = 1; self->indices && number <= self->partial->count; number++)
        tally_clear(&self->indices[number]);
    free(self->indices);
    free(self->is_expanded);
}

/* The points that a reduced type moves, or its cycles fall short of. */
static uint32_t extent(const index_expansion *self, const cycle_type *type)
{
    return self->partial->counts_only ? cycle_type_cycles(type) : cycle_type_points(type);
}

/* `other` is NULL for a term that refers to no other index. */
static polya_status add_term(index_expansion *self, tally *index, const cycle_type *factor,
                             mpz_srcptr elements, const tally *other)
{
    polya_context *ctx = self->ctx;
    for (size_t i = 0; i < (other ? other->count : 1); i++) {
        cycle_type type;
        type.size = 0;
        if (other)
            cycle_type_of_entry(&type, other, i);
        cycle_type_add_all(&type, factor);
        if (extent(self, &type) > POLYA_MAX_DEGREE)
            return refuse_sums(&ctx->why);
        mpz_ptr value = cycle_type_at(index, &type);
        if (!value)
            return OUT_OF_MEMORY(&ctx->why);
        if (other)
            mpz_addmul(value, elements, other->entries[i].value);
        else
            mpz_add(value, value, elements);
    }
    return context_check_canceled(ctx);
}

/* An index refers only to cosets of smaller subgroups, so the depth is that of a chain. */
static polya_status expand(index_expansion *self, uint64_t *bytes, uint32_t number)
{
    if (self->is_expanded[number])
        return POLYA_OK;
    self->is_expanded[number] = true;
    const tally *terms = &self->partial->terms[number];
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < terms->count; i++) {
        uint32_t other = NO_INDEX;
        memcpy(&other, tally_key(terms, i), sizeof other);
        cycle_type factor = {.size = (uint32_t)(terms->entries[i].length - OTHER_WORDS) / 2};
        memcpy(factor.runs, tally_key(terms, i) + OTHER_WORDS, factor.size * sizeof(cycle_run));
        if (other != NO_INDEX)
            status = expand(self, bytes, other);
        if (status == POLYA_OK)
            status = add_term(self, &self->indices[number], &factor, terms->entries[i].value,
                              other != NO_INDEX ? &self->indices[other] : NULL);
    }
    *bytes += tally_bytes(&self->indices[number]);
    if (status == POLYA_OK && *bytes > context_memory(self->ctx))
        return FAIL(&self->ctx->why, POLYA_ENOMEM,
                    "the cycle indices of the cosets need more than %s; raise " MEMORY_SETTING,
                    phrase_for_bytes(context_memory(self->ctx)).text);
    return status;
}

polya_status expansion_index(index_expansion *self, tally *index, uint32_t number, uint32_t degree,
                             mpz_srcptr order)
{
    uint64_t bytes = 0;
    polya_status status = expand(self, &bytes, number);
    const tally *reduced = &self->indices[number];
    mpz_t missing;
    mpz_init_set(missing, order);
    for (size_t i = 0; status == POLYA_OK && i < reduced->count; i++) {
        cycle_type type;
        cycle_type_of_entry(&type, reduced, i);
        const uint32_t moved = extent(self, &type);
        if (moved + self->partial->counts_only > degree || mpz_sgn(reduced->entries[i].value) < 0) {
            status = refuse_sums(&self->ctx->why);
            break;
        }
        type.size = self->partial->counts_only ? 0 : type.size;
        cycle_type_add(&type, 1, degree - moved);
        mpz_ptr value = cycle_type_at(index, &type);
        if (value)
            mpz_add(value, value, reduced->entries[i].value);
        else
            status = OUT_OF_MEMORY(&self->ctx->why);
        mpz_sub(missing, missing, reduced->entries[i].value);
    }
    if (status == POLYA_OK && mpz_sgn(missing) != 0)
        status = refuse_sums(&self->ctx->why);
    mpz_clear(missing);
    return status;
}
