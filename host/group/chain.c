#include "group/chain.h"

#include "base/array.h"
#include "base/text.h"

#include "common/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    REPORT_WORK = 1 << 28,
    /* A uniform element lies in a proper subgroup at most half of the time, but each step of an
     * element_source draws on only two of its slots. */
    MOST_IDLE_ELEMENTS = 48,
    IDLE_ELEMENTS_A_GENERATOR = 4,
};

/* The inverse of a transversal element. */
typedef struct {
    size_t generators_tried;
    uint16_t inverse[];
} coset;

typedef struct {
    uint32_t size;
    uint32_t finished; /* The first points of the orbit, which have met all generators... */
    size_t generators; /* ...of which there were this many. */
    uint16_t *orbit;   /* In the order found. */
    coset *by_image[]; /* NULL outside the orbit. */
} level;

/* It serves the levels from_level..first_moved. The earlier ones generate it already. */
typedef struct {
    uint32_t from_level, first_moved;
    uint16_t *images;
} strong_generator;

struct chain {
    uint32_t degree;
    level **levels; /* By base point. */
    strong_generator *generators;
    size_t generator_count, generator_capacity;
    mpz_t order; /* Of what has been found so far. */
    polya_context *ctx;
    uint64_t bytes, byte_limit;

    /* While it is being built. Work is counted in points that were multiplied. */
    uint64_t work, most_work, reported_work;
    double done, share; /* The progress before the element being absorbed, and that one's part. */
    double reported;
};

/* Returns NULL, and sets the fault, beyond the memory limit too. */
static void *allocate(chain *self, size_t bytes)
{
    if (self->bytes + bytes > self->byte_limit) {
        fault_set(&self->ctx->why,
                  "the stabiliser chain of this group needs more than %s; raise " MEMORY_SETTING,
                  phrase_for_bytes(self->byte_limit).text);
        return NULL;
    }
    self->bytes += bytes;
    void *block = calloc(1, larger(bytes, 1));
    if (!block)
        (void)OUT_OF_MEMORY(&self->ctx->why);
    return block;
}

static size_t permutation_bytes(const chain *self)
{
    return self->degree * sizeof(uint16_t);
}

/* Returns the inverse, for the caller to fill; NULL when memory runs out. */
static uint16_t *add_coset(chain *self, level *at, uint16_t image)
{
    coset *made = allocate(self, sizeof *made + permutation_bytes(self));
    if (!made)
        return NULL;
    self->work += self->degree;
    at->by_image[image] = made;
    at->orbit[at->size++] = image;
    if (at->size > 1) {
        mpz_divexact_ui(self->order, self->order, at->size - 1);
        mpz_mul_ui(self->order, self->order, at->size);
    }
    return made->inverse;
}

static polya_status add_level(chain *self, uint32_t base)
{
    level *made =
        allocate(self, sizeof *made + self->degree * sizeof(coset *) + permutation_bytes(self));
    if (!made)
        return POLYA_ENOMEM;
    made->orbit = (uint16_t *)(made->by_image + self->degree);
    self->levels[base] = made;
    uint16_t *identity = add_coset(self, made, (uint16_t)base);
    if (!identity)
        return POLYA_ENOMEM;
    permutation_set_identity(identity, self->degree);
    return POLYA_OK;
}

/* Divides by transversal elements while there is one. What is left, unless it is the identity,
 * becomes a strong generator. */
static polya_status sift(chain *self, uint16_t *element, uint32_t from_level)
{
    uint32_t base = from_level;
    for (; base < self->degree; base++) {
        if (element[base] == base)
            continue;
        const coset *known =
            self->levels[base] ? self->levels[base]->by_image[element[base]] : NULL;
        if (!known)
            break;
        permutation_compose(element + base, known->inverse, element + base, self->degree - base);
        self->work += self->degree - base;
    }
    self->work += self->degree - from_level;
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
    generators[self->generator_count++] = (strong_generator){from_level, base, images};
    return self->levels[base] ? POLYA_OK : add_level(self, base);
}

/* The part of the products of cosets and generators that is done, of those known so far. */
static double fraction_multiplied(const chain *self)
{
    double done = 0;
    double all = 1;
    for (uint32_t base = 0; base < self->degree; base++) {
        const level *at = self->levels[base];
        for (uint32_t i = 0; at && i < at->size; i++) {
            done += (double)at->by_image[at->orbit[i]]->generators_tried;
            all += (double)self->generator_count;
        }
    }
    return done / all;
}

/* Reports progress, with no time: new strong generators may bring any amount of work. */
static polya_status attend(chain *self)
{
    if (self->share > 0 && self->work >= self->reported_work + REPORT_WORK) {
        self->reported_work = self->work;
        self->reported = fmax(self->reported, self->done + self->share * fraction_multiplied(self));
        context_report_progress(self->ctx, self->reported, -1);
    }
    return self->work > self->most_work ? POLYA_ELIMIT : context_check_canceled(self->ctx);
}

/* The product of a generator and a coset extends the orbit, or yields a Schreier generator. */
static polya_status multiply_coset(chain *self, uint32_t base, uint16_t point, const uint16_t *by,
                                   bool is_proving)
{
    level *at = self->levels[base];
    const uint16_t *from = at->by_image[point]->inverse;
    const coset *to = at->by_image[by[point]];
    if (!to) {
        uint16_t *inverse = add_coset(self, at, by[point]);
        if (inverse)
            permutation_divide(inverse, from, by, self->degree);
        return inverse ? POLYA_OK : POLYA_ENOMEM;
    }
    if (!is_proving)
        return POLYA_OK;
    uint16_t schreier[POLYA_MAX_DEGREE];
    for (uint32_t i = 0; i < self->degree; i++)
        schreier[from[i]] = to->inverse[by[i]];
    self->work += self->degree;
    const polya_status status = sift(self, schreier, base + 1);
    return status != POLYA_OK ? status : attend(self);
}

/* Multiplies each of a level's cosets by each generator that it has not met. Stops early if that
 * brings a new strong generator. */
static polya_status close_level(chain *self, uint32_t base, bool is_proving)
{
    level *at = self->levels[base];
    if (at->generators != self->generator_count)
        at->finished = 0;
    at->generators = self->generator_count;

    for (; at->finished < at->size; at->finished++) {
        const uint16_t point = at->orbit[at->finished];
        coset *from = at->by_image[point];
        while (from->generators_tried < at->generators) {
            const strong_generator by = self->generators[from->generators_tried++];
            if (base < by.from_level || base > by.first_moved)
                continue;
            const polya_status status = multiply_coset(self, base, point, by.images, is_proving);
            if (status != POLYA_OK || self->generator_count != at->generators)
                return status;
        }
    }
    return POLYA_OK;
}

/* Deepest level first, so that Schreier generators are sifted through complete levels. */
static polya_status absorb(chain *self, uint16_t *element, bool is_proving)
{
    size_t known = self->generator_count;
    polya_status status = sift(self, element, 0);
    for (uint32_t base = 0; status == POLYA_OK;) {
        if (self->generator_count != known)
            base = self->generators[known++].first_moved + 1;
        if (base-- == 0)
            break;
        if (self->levels[base])
            status = close_level(self, base, is_proving);
    }
    return status != POLYA_OK ? status : attend(self);
}

polya_status chain_absorb(chain *self, uint16_t *element)
{
    return absorb(self, element, false);
}

polya_status chain_new(polya_context *ctx, chain **made, uint32_t degree)
{
    chain *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (chain){
        .degree = degree, .ctx = ctx, .byte_limit = context_memory(ctx), .most_work = UINT64_MAX};
    mpz_init_set_ui(self->order, 1);
    self->levels = allocate(self, degree * sizeof(level *));
    if (!self->levels) {
        chain_free(self);
        return POLYA_ENOMEM;
    }
    *made = self;
    return POLYA_OK;
}

/* Gives POLYA_ELIMIT once `most_idle` elements in a row have added nothing. */
static polya_status grow_to_order(chain *self, const permutations *generators, mpz_srcptr order,
                                  uint64_t most_idle)
{
    element_source source;
    polya_status status = element_source_open(&self->ctx->why, &source, generators);
    self->share = 1 / (double)mpz_sizeinbase(order, 2);
    for (uint64_t idle = 0; status == POLYA_OK && mpz_cmp(self->order, order) < 0;) {
        const size_t known = self->generator_count;
        self->done = (double)(mpz_sizeinbase(self->order, 2) - 1) * self->share;
        uint16_t element[POLYA_MAX_DEGREE];
        memcpy(element, element_source_next(&source), permutation_bytes(self));
        status = idle < most_idle ? chain_absorb(self, element) : POLYA_ELIMIT;
        idle = self->generator_count == known ? idle + 1 : 0;
    }
    free(source.slots);
    return status;
}

/* The deterministic Schreier-Sims algorithm. Gives POLYA_ELIMIT after `most_work`. */
static polya_status grow_with_proof(chain *self, const permutations *generators, uint64_t most_work)
{
    self->most_work = most_work;
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < generators->count; i++) {
        self->share = 1 / (double)generators->count;
        self->done = (double)i * self->share;
        uint16_t element[POLYA_MAX_DEGREE];
        memcpy(element, permutation_at(generators, i), permutation_bytes(self));
        status = absorb(self, element, true);
    }
    return status;
}

/* `limit` is that of the way of growing which `order` selects. */
static polya_status build(polya_context *ctx, chain **built, const permutations *generators,
                          mpz_srcptr order, uint64_t limit)
{
    chain *self = NULL;
    polya_status status = chain_new(ctx, &self, generators->degree);
    if (status == POLYA_OK)
        status = order && mpz_sgn(order) > 0 ? grow_to_order(self, generators, order, limit)
                                             : grow_with_proof(self, generators, limit);
    if (status != POLYA_OK) {
        chain_free(self);
        return status == POLYA_ELIMIT ? POLYA_OK : status;
    }
    if (self->reported_work > 0)
        context_report_progress(ctx, 1, 0);
    *built = self;
    return POLYA_OK;
}

polya_status chain_build(polya_context *ctx, chain **built, const permutations *generators,
                         mpz_srcptr order)
{
    return build(ctx, built, generators, order, UINT64_MAX);
}

polya_status chain_build_within(polya_context *ctx, chain **built, const permutations *generators,
                                uint64_t most_work)
{
    return build(ctx, built, generators, NULL, most_work);
}

polya_status chain_build_to_bound(polya_context *ctx, chain **built, const permutations *generators,
                                  mpz_srcptr bound)
{
    return build(ctx, built, generators, bound,
                 MOST_IDLE_ELEMENTS + IDLE_ELEMENTS_A_GENERATOR * generators->count);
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

mpz_srcptr chain_order(const chain *self)
{
    return self->order;
}

uint32_t chain_degree(const chain *self)
{
    return self->degree;
}

uint64_t chain_bytes(const chain *self)
{
    return self->bytes;
}

uint32_t chain_orbit_size(const chain *self, uint32_t base)
{
    return self->levels[base] ? self->levels[base]->size : 1;
}

void chain_random_element(const chain *self, uint16_t *element, uint64_t *random_state)
{
    permutation_set_identity(element, self->degree);
    for (uint32_t base = 0; base < self->degree; base++) {
        const level *at = self->levels[base];
        if (!at)
            continue;
        const coset *chosen = at->by_image[at->orbit[random_next(random_state) % at->size]];
        permutation_compose(element, chosen->inverse, element, self->degree);
    }
}

void chain_minimize(const chain *self, uint16_t *element, uint32_t base)
{
    for (; base < self->degree; base++) {
        const level *at = self->levels[base];
        uint16_t best = (uint16_t)base;
        for (uint32_t i = 1; at && i < at->size; i++)
            best = element[at->orbit[i]] < element[best] ? at->orbit[i] : best;
        if (best == base)
            continue;
        uint16_t product[POLYA_MAX_DEGREE];
        permutation_divide(product, element, at->by_image[best]->inverse, self->degree);
        memcpy(element, product, permutation_bytes(self));
    }
}

bool chain_transversal(const chain *self, uint16_t *element, uint32_t base, uint32_t image)
{
    const coset *found = self->levels[base] ? self->levels[base]->by_image[image] : NULL;
    if (found) {
        permutation_invert(element, found->inverse, self->degree);
        chain_minimize(self, element, base + 1);
    }
    return found != NULL;
}

polya_status chain_generators(fault *why, permutations **generators, const chain *self,
                              uint32_t base)
{
    size_t count = 0;
    for (size_t i = 0; i < self->generator_count; i++)
        count += self->generators[i].first_moved >= base;
    const polya_status status = permutations_new(why, generators, self->degree, count);
    for (size_t i = 0; status == POLYA_OK && i < self->generator_count; i++) {
        const strong_generator next = self->generators[i];
        if (next.first_moved < base)
            continue;
        uint16_t *element = permutation_at(*generators, --count);
        memcpy(element, next.images, permutation_bytes(self));
        chain_minimize(self, element, next.first_moved + 1);
    }
    return status;
}
