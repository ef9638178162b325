/* Time: 2 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "orbit/sample/class_members.h"
#include "support/harness.h"

#include <math.h>
#include <stdlib.h>

enum { COLORS = 3, DRAWS_AN_ORBIT = 40 };

/* For each orbit, how many pairs of an element and a colouring that it keeps lie in it. */
typedef struct {
    uint32_t degree;
    size_t count;
    const uint32_t *greatest;
    uint64_t *pairs;
} pair_counts;

static polya_status count_pairs(void *user, const uint16_t *element, mpz_srcptr weight)
{
    const pair_counts *self = user;
    for (uint32_t number = 0; number < self->count; number++) {
        uint8_t colors[32];
        naive_coloring(colors, number, self->degree, COLORS);
        bool is_kept = true;
        for (uint32_t point = 0; is_kept && point < self->degree; point++)
            is_kept = colors[point] == colors[element[point]];
        self->pairs[self->greatest[number]] += is_kept ? mpz_get_ui(weight) : 0;
    }
    return POLYA_OK;
}

/* This is what makes the samples exactly uniform. */
static void every_orbit_has_as_many_pairs_as_the_group_has_elements(void)
{
    mpz_t order;
    mpz_init(order);
    for (uint64_t round = by_size(40, 200, 3000); round > 0; round--) {
        polya_group *group = random_group(1 + (uint32_t)random_below(9));
        permutations *generators = NULL;
        REQUIRE_OK(group_generators(&ctx->why, &generators, group));
        REQUIRE_OK(polya_group_order(ctx, order, group));
        pair_counts counts = {.degree = group->degree};
        uint32_t *greatest = naive_greatest(&counts.count, generators, COLORS);
        counts.greatest = greatest;
        counts.pairs = calloc(counts.count, sizeof *counts.pairs);
        REQUIRE(counts.pairs);
        REQUIRE_OK(members_visit(ctx, group, (member_visitor){count_pairs, &counts}));
        size_t wrong = 0;
        for (size_t i = 0; i < counts.count; i++)
            wrong += mpz_cmp_ui(order, counts.pairs[greatest[i]]) != 0;
        CU_ASSERT_EQUAL(wrong, 0);
        free(counts.pairs);
        free(greatest);
        free(generators);
        polya_group_free(group);
    }
    mpz_clear(order);
}

typedef struct {
    uint32_t colors;
    uint32_t least[4], most[4]; /* The points of each colour. */
    int sum;                    /* Or -1. */
} question;

static bool is_asked(const question *asked, uint32_t number, uint32_t degree)
{
    uint32_t uses[4] = {0};
    int sum = 0;
    for (uint32_t point = 0; point < degree; point++, number /= asked->colors) {
        uses[number % asked->colors]++;
        sum += (int)(number % asked->colors);
    }
    for (uint32_t color = 0; color < asked->colors; color++)
        if (uses[color] < asked->least[color] || uses[color] > asked->most[color])
            return false;
    return asked->sum < 0 || sum == asked->sum;
}

/* By colours, by a content, by a content with ranges, or by a sum. */
static polya_job *random_job(question *asked, const polya_group *group)
{
    const uint64_t kind = random_below(4);
    const uint32_t degree = group->degree;
    *asked = (question){2 + (uint32_t)random_below(2), {0}, {degree, degree, degree, degree}, -1};
    polya_job *job = NULL;
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, asked->colors));
    if (kind == 3) {
        asked->sum = (int)asked->colors++;
        REQUIRE_OK(polya_orbit_job_set_sum(ctx, job, (uint32_t)asked->sum));
    } else if (kind > 0) {
        uint32_t uses[4] = {0};
        for (uint32_t point = 0; point < degree; point++)
            uses[random_below(asked->colors)]++;
        for (uint32_t color = 0; color < asked->colors; color++) {
            asked->least[color] = uses[color] - (kind == 2 && uses[color] > 0);
            asked->most[color] = uses[color] + (kind == 2);
        }
        REQUIRE_OK(kind == 1 ? polya_orbit_job_set_content(ctx, job, uses, asked->colors)
                             : polya_orbit_job_set_content_ranges(ctx, job, asked->least,
                                                                  asked->most, asked->colors));
    }
    return job;
}

/* Pearson's statistic over all rounds lies within five deviations of its mean. */
static void samples_are_uniform_on_the_orbits_of_brute_force(void)
{
    double statistic = 0;
    double freedom = 0;
    for (uint64_t round = by_size(40, 200, 5000); round > 0; round--) {
        polya_group *group = random_group(1 + (uint32_t)random_below(7));
        permutations *generators = NULL;
        REQUIRE_OK(group_generators(&ctx->why, &generators, group));
        question asked;
        polya_job *job = random_job(&asked, group);
        size_t count = 0;
        uint32_t *greatest = naive_greatest(&count, generators, asked.colors);
        uint64_t orbits = 0;
        for (uint32_t i = 0; i < count; i++)
            orbits += greatest[i] == i && is_asked(&asked, i, group->degree);

        polya_orbit_sampler *sampler = NULL;
        REQUIRE_OK(polya_orbit_sampler_open(ctx, &sampler, job, DRAWS_AN_ORBIT * orbits,
                                            random_below(UINT64_MAX)));
        uint32_t *hits = calloc(count + 1, sizeof *hits);
        REQUIRE(hits);
        for (const uint8_t *colors = NULL;;) {
            REQUIRE_OK(polya_orbit_sampler_next(ctx, &colors, NULL, sampler));
            if (!colors)
                break;
            uint32_t number = 0;
            for (uint32_t point = 0; point < group->degree; point++)
                number = number * asked.colors + colors[point];
            REQUIRE(number < count);
            hits[number]++;
        }
        for (uint32_t i = 0; i < count; i++) {
            const bool is_orbit = greatest[i] == i && is_asked(&asked, i, group->degree);
            REQUIRE(is_orbit == (hits[i] > 0));
            statistic += is_orbit * pow((double)hits[i] - DRAWS_AN_ORBIT, 2) / DRAWS_AN_ORBIT;
        }
        freedom += (double)orbits - 1;
        free(hits);
        free(greatest);
        free(generators);
        polya_orbit_sampler_free(sampler);
        polya_job_free(job);
        polya_group_free(group);
    }
    CU_ASSERT(fabs(statistic - freedom) < 5 * sqrt(2 * freedom));
}

SUITE(TEST(every_orbit_has_as_many_pairs_as_the_group_has_elements),
      TEST(samples_are_uniform_on_the_orbits_of_brute_force));
