/* The public sampler of orbits; see <polya/orbit_sample.h>. */
#include "base/array.h"
#include "base/text.h"
#include "group/jordan.h"
#include "job/answer.h"
#include "orbit/canon/canonizer.h"
#include "orbit/canon/tournament.h"
#include "orbit/color_group.h"
#include "orbit/count.h"
#include "orbit/sample/class_draws.h"

#include "common/random.h"

#include <stdlib.h>

enum { BATCH_POINTS = 1 << 24, MOST_BATCH = 1 << 16, MOST_TRIES = 100000 };

/* Where representatives are given. Users' samples depend on these, and so they never change. */
enum {
    ANY_ORDER_BITS = 30,
    FREE_ORDER_BITS = 64, /* With no content and no sum. */
    ANY_VERTICES = 20,
    SPARSE_VERTICES = 30,
    MOST_RECOLORINGS = 720,
};

struct polya_orbit_sampler {
    enum { BY_CLASSES, AS_MULTISETS, BY_REJECTION } method;
    polya_group *given_group;
    polya_group *group; /* As in class_draws. */
    mpz_t order, pairs;
    kept_colorings kept;
    polya_orbit_canonizer *canonizer; /* NULL unless representatives are given. */
    meter progress;

    uint64_t seed, count, given;
    uint8_t *batch;
    size_t capacity;
    bool has_failed;
};

static polya_status check_request(fault *why, const orbit_request *request, const polya_job *job)
{
    const question_kind kind = request->asked.kind;
    if (kind != BY_COLORS && kind != BY_CONTENT && kind != BY_CONTENT_RANGES && kind != BY_SUM)
        return FAIL(why, POLYA_EINPUT,
                    "orbits are drawn for one number of colours, a content or a sum, and not for a "
                    "table");
    if (request->asked.number > POLYA_MAX_LISTED_COLORS - (kind == BY_SUM))
        return FAIL(why, POLYA_ELIMIT, "a sample may have %d colours, or a sum of %d, and not %u",
                    POLYA_MAX_LISTED_COLORS, POLYA_MAX_LISTED_COLORS - 1, request->asked.number);
    if (request->color_group && (kind != BY_COLORS || request->is_aperiodic))
        return FAIL(why, POLYA_EINPUT,
                    "a sample takes " COLOR_GROUP_SETTING
                    " with no content, and not with " APERIODIC_SETTING);
    if (job->checkpoint_path || job->share.count > 1)
        return FAIL(why, POLYA_EINPUT,
                    "a sample has no checkpoint and no shards; use several seeds");
    return POLYA_OK;
}

/* Clears `is_quick` unless each factor is symmetric, alternating, or of an order below 2^bits. */
static polya_status check_factors(polya_context *ctx, bool *is_quick, const polya_group *group,
                                  size_t bits)
{
    polya_status status = POLYA_OK;
    if (group->form == GROUP_DIRECT || group->form == GROUP_WREATH) {
        for (size_t i = 0; status == POLYA_OK && i < group->part_count; i++)
            status = check_factors(ctx, is_quick, group->parts[i], bits);
        return status;
    }
    mpz_t order;
    mpz_init(order);
    status = polya_group_order(ctx, order, group);
    if (status == POLYA_OK)
        *is_quick &= mpz_sizeinbase(order, 2) <= bits || symmetric_index(order, group->degree) > 0;
    mpz_clear(order);
    return status;
}

/* Opens one only where the representatives of random colourings are quick to find. */
static polya_status open_canonizer(polya_context *ctx, polya_orbit_sampler *self,
                                   const polya_group *group, const orbit_request *request)
{
    const orbit_question *asked = &request->asked;
    const bool is_free = asked->kind == BY_COLORS;
    const bool is_sparse = asked->kind == BY_SUM ? 2 * asked->number <= group->degree
                                                 : 2U * asked->content[0] >= group->degree;
    const uint32_t vertices = canonizer_vertices(group);
    bool is_quick =
        vertices == 0 || is_free || vertices <= (is_sparse ? SPARSE_VERTICES : ANY_VERTICES);
    polya_status status = POLYA_OK;
    if (vertices == 0)
        status = check_factors(ctx, &is_quick, group, is_free ? FREE_ORDER_BITS : ANY_ORDER_BITS);
    if (status == POLYA_OK && (is_quick || request->is_aperiodic))
        status = canonizer_new(ctx, &self->canonizer, group, UINT64_MAX);
    if (self->canonizer && request->color_group)
        status = polya_orbit_canonizer_set_colors(ctx, self->canonizer, asked->number,
                                                  request->color_group);
    return status;
}

/* Puts the colours after the points. Says whether their group is small enough to try each element.
 */
static polya_status add_color_group(polya_context *ctx, polya_orbit_sampler *self, bool *is_small,
                                    const orbit_request *request)
{
    polya_group *parts[2] = {self->group, NULL};
    polya_status status =
        color_group_read(ctx, &parts[1], request->color_group, request->asked.number);
    if (status == POLYA_OK)
        status = polya_group_order(ctx, self->order, parts[1]);
    *is_small = mpz_cmp_ui(self->order, MOST_RECOLORINGS) <= 0;
    self->group = NULL;
    status = group_construct(&ctx->why, &self->group, status, GROUP_DIRECT, parts, 2);
    return status != POLYA_OK ? status : group_check_points(&ctx->why, self->group);
}

static polya_status choose_method(fault *why, polya_orbit_sampler *self,
                                  const orbit_request *request)
{
    const orbit_question *asked = &request->asked;
    const uint32_t degree = self->kept.degree;
    if (!request->is_aperiodic) {
        /* If two points must share a colour, the alternating group has the same orbits. */
        const bool must_repeat = asked->kind == BY_SUM ? asked->number < degree * (degree - 1) / 2
                                                       : asked->number < degree;
        const unsigned index = symmetric_index(self->order, self->group->degree);
        const bool is_plain = !request->color_group && self->kept.tournament_vertices == 0;
        self->method =
            is_plain && (index == 1 || (index == 2 && must_repeat)) ? AS_MULTISETS : BY_CLASSES;
        return POLYA_OK;
    }
    self->method = BY_REJECTION;
    uint16_t identity[POLYA_MAX_DEGREE];
    permutation_set_identity(identity, degree);
    mpz_t tries;
    mpz_init(tries);
    polya_status status = kept_count(&self->kept, tries, identity);
    mpz_fdiv_q(tries, tries, self->pairs);
    if (status == POLYA_OK && mpz_cmp_ui(tries, MOST_TRIES) > 0)
        status = FAIL(why, POLYA_ELIMIT,
                      "one colouring in %s is aperiodic, and a sample needs one in %d",
                      phrase_for_integer(tries).text, MOST_TRIES);
    mpz_clear(tries);
    return status;
}

static polya_status fill_batch(polya_context *ctx, polya_orbit_sampler *self)
{
    const class_draws from = {self->group, self->pairs, &self->kept, &self->progress, self->seed};
    return class_draws_fill(ctx, self->batch, &from, self->given,
                            smaller(self->capacity, self->count - self->given));
}

static polya_status prepare(polya_context *ctx, polya_orbit_sampler *self, const polya_group *group,
                            const orbit_request *request)
{
    if (mpz_sgn(self->pairs) == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "there is no such orbit to draw");
    polya_status status = tournament_or_copy(ctx, &self->group, group);
    if (status != POLYA_OK)
        return status;
    const uint32_t degree = self->group->degree;
    kept_init(&self->kept, ctx, request, degree, tournament_vertices(group));
    bool has_few_recolorings = true;
    if (request->color_group)
        status = add_color_group(ctx, self, &has_few_recolorings, request);
    if (status == POLYA_OK)
        status = polya_group_order(ctx, self->order, self->group);
    mpz_mul(self->pairs, self->pairs, self->order);
    if (status == POLYA_OK)
        status = choose_method(&ctx->why, self, request);
    self->capacity =
        self->method == BY_CLASSES ? smaller(BATCH_POINTS / (degree + 1), MOST_BATCH) : 1;
    self->batch = calloc(self->capacity, degree + 1);
    self->progress = meter_start(ctx, (double)larger(self->count, 1));
    if (status == POLYA_OK && !self->batch)
        status = OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK && self->method == BY_CLASSES)
        status = fill_batch(ctx, self);
    return status == POLYA_OK && has_few_recolorings ? open_canonizer(ctx, self, group, request)
                                                     : status;
}

polya_status polya_orbit_sampler_open(polya_context *ctx, polya_orbit_sampler **sampler,
                                      const polya_job *job, uint64_t count, uint64_t seed)
{
    polya_orbit_sampler *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    mpz_inits(self->order, self->pairs, NULL);
    self->seed = seed;
    self->count = count;
    orbit_request request;
    polya_status status = orbit_job_read_request(ctx, &self->given_group, &request, job);
    if (status == POLYA_OK)
        status = check_request(&ctx->why, &request, job);
    if (status == POLYA_OK)
        status = job_count_ahead(ctx, self->pairs, job);
    if (status == POLYA_OK)
        status = prepare(ctx, self, self->given_group, &request);
    if (status == POLYA_OK)
        *sampler = self;
    else
        polya_orbit_sampler_free(self);
    return status;
}

void polya_orbit_sampler_free(polya_orbit_sampler *sampler)
{
    if (!sampler)
        return;
    polya_orbit_canonizer_free(sampler->canonizer);
    kept_clear(&sampler->kept);
    polya_group_free(sampler->group);
    polya_group_free(sampler->given_group);
    mpz_clears(sampler->order, sampler->pairs, NULL);
    free(sampler->batch);
    free(sampler);
}

const polya_group *polya_orbit_sampler_group(const polya_orbit_sampler *sampler)
{
    return sampler->given_group;
}

bool polya_orbit_sampler_is_canonical(const polya_orbit_sampler *sampler)
{
    return sampler->canonizer != NULL;
}

/* Aperiodic orbits all have one size, so a uniform aperiodic colouring gives a uniform one. */
static polya_status draw_aperiodic(polya_context *ctx, uint8_t *colors, polya_orbit_sampler *self,
                                   uint64_t *random)
{
    uint16_t identity[POLYA_MAX_DEGREE];
    permutation_set_identity(identity, self->kept.degree);
    mpz_t size;
    mpz_init(size);
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && mpz_cmp(size, self->order) != 0) {
        status = kept_draw(&self->kept, colors, identity, random);
        if (status == POLYA_OK)
            status = polya_orbit_canonicalize(ctx, colors, size, self->canonizer, colors);
    }
    mpz_clear(size);
    return status;
}

static polya_status draw_next(polya_context *ctx, uint8_t *colors, polya_orbit_sampler *self)
{
    uint64_t random = random_stream(self->seed, self->given);
    if (self->method == AS_MULTISETS)
        return kept_draw_multiset(&self->kept, colors, &random);
    if (self->method == BY_REJECTION)
        return draw_aperiodic(ctx, colors, self, &random);
    return self->given > 0 && self->given % self->capacity == 0 ? fill_batch(ctx, self) : POLYA_OK;
}

polya_status polya_orbit_sampler_next(polya_context *ctx, const uint8_t **coloring, mpz_t size,
                                      polya_orbit_sampler *sampler)
{
    *coloring = NULL;
    if (sampler->has_failed)
        return FAIL(&ctx->why, POLYA_EINPUT, "this sampler has failed, and can only be freed");
    if (size && !sampler->canonizer)
        return FAIL(&ctx->why, POLYA_ELIMIT,
                    "the size of an orbit needs its representative, which a sample of so large a "
                    "group does not find");
    if (sampler->given == sampler->count) {
        meter_finish(&sampler->progress);
        return POLYA_OK;
    }
    uint8_t *colors = sampler->batch + sampler->given % sampler->capacity * sampler->kept.degree;
    polya_status status = draw_next(ctx, colors, sampler);
    if (status == POLYA_OK && sampler->kept.tournament_vertices > 0)
        tournament_from_arcs(colors, colors, sampler->kept.tournament_vertices);
    if (status == POLYA_OK && sampler->canonizer && sampler->method != BY_REJECTION)
        status = polya_orbit_canonicalize(ctx, colors, size, sampler->canonizer, colors);
    else if (status == POLYA_OK && size)
        mpz_set(size, sampler->order); /* Rejection has found the representative. */
    if (status == POLYA_OK)
        status = meter_set(&sampler->progress, (double)sampler->given);
    sampler->given++;
    sampler->has_failed = status != POLYA_OK;
    *coloring = status == POLYA_OK ? colors : NULL;
    return status;
}
