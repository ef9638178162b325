#include "orbit/sample/class_draws.h"

#include "base/draw.h"
#include "orbit/sample/class_members.h"

#include "common/random.h"

#include <stdlib.h>

/* All but 2^-RARE_BITS of the pairs must be reached in MOST_STEPS, a few seconds. */
enum { RARE_BITS = 32, MOST_STEPS = 1 << 30, MEMBER_STEPS = 128 };

typedef struct {
    mpz_t pair;
    uint64_t random;
    size_t number; /* In the batch. */
} draw;

typedef struct {
    polya_context *ctx;
    const class_draws *from;
    uint8_t *colorings;
    draw *draws; /* By their pairs. */
    size_t count, done;
    mpz_t passed, kept;
    mpz_t usual; /* The pairs that must be reached within the limit. */
    uint64_t steps;
    bool is_complete;
} batch;

static int compare_draws(const void *left, const void *right)
{
    return mpz_cmp(((const draw *)left)->pair, ((const draw *)right)->pair);
}

/* Ends the visit by a status, once the batch is complete. */
static polya_status receive(batch *self, const uint16_t *element, mpz_srcptr weight)
{
    kept_colorings *kept = self->from->kept;
    polya_status status = kept_count(kept, self->kept, element);
    mpz_addmul(self->passed, self->kept, weight);
    for (; status == POLYA_OK && self->done < self->count &&
           mpz_cmp(self->draws[self->done].pair, self->passed) < 0;
         self->done++) {
        draw *next = &self->draws[self->done];
        const uint64_t steps = kept->shares.steps;
        status =
            kept_draw(kept, self->colorings + next->number * kept->degree, element, &next->random);
        kept->shares.steps = steps; /* The limit must not depend on the draws. */
    }
    if (status != POLYA_OK)
        return status;
    if (mpz_cmp(self->passed, self->from->pairs) > 0)
        return FAIL(&self->ctx->why, POLYA_ECHECK,
                    "the classes keep more colourings than were counted");
    const bool is_early = mpz_cmp(self->passed, self->usual) < 0;
    self->steps += kept->degree + MEMBER_STEPS;
    if (is_early && self->steps + kept->shares.steps > MOST_STEPS)
        return FAIL(&self->ctx->why, POLYA_ELIMIT, TOO_MANY_CLASSES);
    self->is_complete = !is_early && self->done == self->count;
    return self->is_complete ? POLYA_ECANCELED
                             : meter_set(self->from->progress, self->from->progress->done);
}

/* The identity has been taken ahead, since a visit may be slow to start. */
static polya_status receive_other(void *user, const uint16_t *element, mpz_srcptr weight)
{
    batch *self = user;
    for (uint32_t point = 0; point < self->from->group->degree; point++)
        if (element[point] != point)
            return receive(self, element, weight);
    return POLYA_OK;
}

static polya_status visit(batch *self)
{
    uint16_t identity[POLYA_MAX_DEGREE];
    permutation_set_identity(identity, self->from->group->degree);
    mpz_t one;
    mpz_init_set_ui(one, 1);
    polya_status status = receive(self, identity, one);
    mpz_clear(one);
    if (status == POLYA_OK)
        status = members_visit(self->ctx, self->from->group, (member_visitor){receive_other, self});
    if (status == POLYA_OK)
        return FAIL(&self->ctx->why, POLYA_ECHECK,
                    "the classes keep fewer colourings than were counted");
    return self->is_complete ? POLYA_OK : status;
}

polya_status class_draws_fill(polya_context *ctx, uint8_t *colorings, const class_draws *from,
                              uint64_t first, size_t count)
{
    batch self = {
        .ctx = ctx, .from = from, .draws = calloc(count + 1, sizeof(draw)), .count = count};
    if (!self.draws)
        return OUT_OF_MEMORY(&ctx->why);
    self.colorings = colorings;
    mpz_inits(self.passed, self.usual, self.kept, NULL);
    if (first == 0) {
        mpz_fdiv_q_2exp(self.usual, from->pairs, RARE_BITS);
        mpz_sub(self.usual, from->pairs, self.usual);
    }
    for (size_t i = 0; i < count; i++) {
        draw *next = &self.draws[i];
        *next = (draw){.random = random_stream(from->seed, first + i), .number = i};
        mpz_init(next->pair);
        draw_integer_below(&next->random, next->pair, from->pairs);
    }
    qsort(self.draws, count, sizeof(draw), compare_draws);
    const polya_status status = visit(&self);
    for (size_t i = 0; i < count; i++)
        mpz_clear(self.draws[i].pair);
    free(self.draws);
    mpz_clears(self.passed, self.usual, self.kept, NULL);
    return status;
}
