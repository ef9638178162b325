#include "group/chain.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

/* A transversal element. Its inverse follows its images. */
typedef struct {
    size_t generators_tried;
    uint16_t images[];
} coset;

typedef struct {
    uint32_t size;
    uint32_t finished; /* The first points of the orbit, which have met all generators... */
    size_t generators; /* ...of which there were this many. */
    uint16_t *orbit;   /* In the order found. */
    coset *by_image[]; /* NULL outside the orbit. */
} level;

typedef struct {
    uint32_t first_moved;
    uint16_t *images;
} strong_generator;

struct chain {
    uint32_t degree;
    level **levels; /* By base point. */
    strong_generator *generators;
    size_t generator_count, generator_capacity;
    mpz_t order; /* Of what has been found so far. */

    polya_context *ctx;
    uint64_t memory_left;
    size_t max_order_bits;
};

/* Returns NULL, and sets the fault, beyond the memory limit too. */
static void *allocate(chain *self, size_t bytes)
{
    if (bytes > self->memory_left) {
        fault_set(&self->ctx->why,
                  "the stabiliser chain of this group needs more than %s; raise --memory",
                  phrase_for_bytes(context_memory(self->ctx)).text);
        return NULL;
    }
    self->memory_left -= bytes;
    void *block = calloc(1, bytes);
    if (!block)
        (void)OUT_OF_MEMORY(&self->ctx->why);
    return block;
}

static size_t permutation_bytes(const chain *self)
{
    return self->degree * sizeof(uint16_t);
}

/* product = second * first, with `first` applied first. `product` may be `first`. */
static void compose(const chain *self, uint16_t *product, const uint16_t *second,
                    const uint16_t *first)
{
    for (uint32_t point = 0; point < self->degree; point++)
        product[point] = second[first[point]];
}

static polya_status add_coset(chain *self, uint32_t base, const uint16_t *images)
{
    coset *made = allocate(self, sizeof *made + 2 * permutation_bytes(self));
    if (!made)
        return POLYA_ENOMEM;
    memcpy(made->images, images, permutation_bytes(self));
    for (uint32_t point = 0; point < self->degree; point++)
        made->images[self->degree + images[point]] = (uint16_t)point;

    level *at = self->levels[base];
    at->by_image[images[base]] = made;
    at->orbit[at->size++] = images[base];
    if (at->size > 1) {
        mpz_divexact_ui(self->order, self->order, at->size - 1);
        mpz_mul_ui(self->order, self->order, at->size);
    }
    if (mpz_sizeinbase(self->order, 2) > self->max_order_bits)
        return FAIL(&self->ctx->why, POLYA_ELIMIT,
                    "the group has 2^%zu elements or more, which is too many to visit",
                    self->max_order_bits);
    return POLYA_OK;
}

static polya_status add_level(chain *self, uint32_t base)
{
    level *made =
        allocate(self, sizeof *made + self->degree * sizeof(coset *) + permutation_bytes(self));
    if (!made)
        return POLYA_ENOMEM;
    made->orbit = (uint16_t *)(made->by_image + self->degree);
    self->levels[base] = made;
    uint16_t identity[POLYA_MAX_DEGREE] = {0};
    for (uint32_t point = 0; point < self->degree; point++)
        identity[point] = (uint16_t)point;
    return add_coset(self, base, identity);
}

/* Divides by transversal elements while there is one. What is left, unless it is the identity,
 * becomes a strong generator. */
static polya_status sift(chain *self, uint16_t *element)
{
    uint32_t base = 0;
    for (; base < self->degree; base++) {
        if (element[base] == base)
            continue;
        const coset *known =
            self->levels[base] ? self->levels[base]->by_image[element[base]] : NULL;
        if (!known)
            break;
        compose(self, element, known->images + self->degree, element);
    }
    if (base == self->degree)
        return POLYA_OK;

    strong_generator *generators = array_reserve(self->generators, &self->generator_capacity,
                                                 self->generator_count + 1, sizeof *generators);
    if (!generators)
        return OUT_OF_MEMORY(&self->ctx->why);
    self->generators = generators;
    uint16_t *images = allocate(self, permutation_bytes(self));
    if (!images)
        return POLYA_ENOMEM;
    memcpy(images, element, permutation_bytes(self));
    generators[self->generator_count++] = (strong_generator){base, images};
    return self->levels[base] ? POLYA_OK : add_level(self, base);
}

/* Multiplies each of a level's cosets by each generator that it has not met. The product extends
 * the orbit or yields a Schreier generator. Stops early if that brings a new strong generator. */
static polya_status close_level(chain *self, uint32_t base)
{
    level *at = self->levels[base];
    if (at->generators != self->generator_count)
        at->finished = 0;
    at->generators = self->generator_count;

    uint16_t product[POLYA_MAX_DEGREE] = {0};
    polya_status status = POLYA_OK;
    for (; at->finished < at->size; at->finished++) {
        coset *from = at->by_image[at->orbit[at->finished]];
        while (from->generators_tried < at->generators) {
            const strong_generator by = self->generators[from->generators_tried++];
            if (by.first_moved < base)
                continue;
            compose(self, product, by.images, from->images);
            status = at->by_image[by.images[from->images[base]]] ? sift(self, product)
                                                                 : add_coset(self, base, product);
            if (status == POLYA_OK)
                status = context_check_canceled(self->ctx);
            if (status != POLYA_OK || self->generator_count != at->generators)
                return status;
        }
    }
    return status;
}

/* Deepest level first, so that Schreier generators are sifted through complete levels. */
static polya_status close_all_levels(chain *self)
{
    polya_status status = POLYA_OK;
    for (uint32_t base = self->degree; status == POLYA_OK && base-- > 0;) {
        const size_t generators = self->generator_count;
        if (self->levels[base])
            status = close_level(self, base);
        if (self->generator_count != generators)
            base = self->generators[generators].first_moved + 1;
    }
    return status;
}

polya_status chain_build(polya_context *ctx, chain **built, const polya_group *group,
                         size_t max_order_bits)
{
    chain *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (chain){.degree = group->degree,
                    .ctx = ctx,
                    .memory_left = context_memory(ctx),
                    .max_order_bits = max_order_bits};
    mpz_init_set_ui(self->order, 1);
    self->levels = allocate(self, group->degree * sizeof(level *));

    polya_status status = self->levels ? POLYA_OK : POLYA_ENOMEM;
    for (size_t i = 0; status == POLYA_OK && i < group->generator_count; i++) {
        uint16_t element[POLYA_MAX_DEGREE];
        memcpy(element, group->images + i * group->degree, permutation_bytes(self));
        status = sift(self, element);
        if (status == POLYA_OK)
            status = close_all_levels(self);
    }
    if (status == POLYA_OK)
        *built = self;
    else
        chain_free(self);
    return status;
}

void chain_free(chain *self)
{
    if (!self)
        return;
    for (uint32_t base = 0; self->levels && base < self->degree; base++) {
        level *at = self->levels[base];
        for (uint32_t i = 0; at && i < at->size; i++)
            free(at->by_image[at->orbit[i]]);
        free(at);
    }
    for (size_t i = 0; i < self->generator_count; i++)
        free(self->generators[i].images);
    free(self->generators);
    free(self->levels);
    mpz_clear(self->order);
    free(self);
}

uint32_t chain_orbit_size(const chain *self, uint32_t base)
{
    return self->levels[base] ? self->levels[base]->size : 1;
}

/* Replaces `element` by the least member of its coset of the subgroup below level `base`. */
static void minimize(const chain *self, uint16_t *element, uint32_t base)
{
    while (++base < self->degree) {
        const level *at = self->levels[base];
        uint16_t best = (uint16_t)base;
        for (uint32_t i = 0; at && i < at->size; i++)
            best = element[at->orbit[i]] < element[best] ? at->orbit[i] : best;
        if (best == base)
            continue;
        uint16_t product[POLYA_MAX_DEGREE];
        compose(self, product, element, at->by_image[best]->images);
        memcpy(element, product, permutation_bytes(self));
    }
}

void chain_write_transversal(const chain *self, uint16_t *permutations, uint32_t base)
{
    for (uint32_t image = 0; image < self->degree; image++) {
        const coset *next = self->levels[base]->by_image[image];
        if (!next)
            continue;
        memcpy(permutations, next->images, permutation_bytes(self));
        minimize(self, permutations, base);
        permutations += self->degree;
    }
}

polya_status polya_group_order(polya_context *ctx, mpz_t order, const polya_group *group)
{
    chain *built = NULL;
    const polya_status status = chain_build(ctx, &built, group, SIZE_MAX);
    if (status == POLYA_OK)
        mpz_set(order, built->order);
    chain_free(built);
    return status;
}
