/* Every question, and the list, against a flood of all colourings. */
/* Time: 2 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLORS = 5 };

typedef struct {
    polya_group *group;
    uint32_t degree, colors;
    uint32_t *greatest;
    size_t count;
    polya_job *job;
} sample;

static sample new_sample(int round)
{
    static const uint32_t most_points[MOST_COLORS + 1] = {0, 6, 16, 10, 8, 6};
    static const char *const methods[] = {"auto", "auto", "auto", "cosets", "elements"};
    sample made = {.colors = 1 + (uint32_t)random_below(MOST_COLORS)};
    made.degree = 1 + (uint32_t)random_below(most_points[made.colors]);
    made.group = random_group(made.degree);
    if (round % 3 == 0) {
        polya_group *plain = disguised(made.group);
        polya_group_free(made.group);
        made.group = plain;
    }
    permutations *generators = NULL;
    REQUIRE_OK(group_generators(&ctx->why, &generators, made.group));
    made.greatest = naive_greatest(&made.count, generators, made.colors);
    free(generators);
    REQUIRE_OK(polya_orbit_job_new(ctx, &made.job, made.group, made.colors));
    REQUIRE_OK(
        polya_job_set_method(ctx, made.job, methods[made.degree < 10 ? round % 5 : round % 4]));
    REQUIRE_OK(polya_job_set_split(ctx, made.job, 1 + (uint32_t)round % 2));
    return made;
}

static void clear_sample(sample *self)
{
    polya_job_free(self->job);
    polya_group_free(self->group);
    free(self->greatest);
}

typedef struct {
    uint32_t uses[MOST_COLORS];
    uint32_t sum;
} content;

static content content_of(const sample *self, size_t coloring)
{
    content found = {{0}, 0};
    for (uint32_t point = 0; point < self->degree; point++, coloring /= self->colors) {
        found.uses[coloring % self->colors]++;
        found.sum += (uint32_t)(coloring % self->colors);
    }
    return found;
}

/* Those with the same content as `like` or, if `by_sum`, the same sum. NULL stands for all. */
static uint64_t count_orbits(const sample *self, const content *like, bool by_sum)
{
    uint64_t orbits = 0;
    for (size_t coloring = 0; coloring < self->count; coloring++) {
        if (self->greatest[coloring] != coloring)
            continue;
        const content own = content_of(self, coloring);
        orbits += !like || (by_sum ? own.sum == like->sum : memcmp(&own, like, sizeof own) == 0);
    }
    return orbits;
}

static uint64_t answer_in_row(const polya_job *job, size_t row)
{
    polya_table *result = NULL;
    REQUIRE_OK(polya_job_run(ctx, &result, job));
    const uint64_t answer =
        strtoull(polya_table_text(result, row, polya_table_columns(result) - 1), NULL, 10);
    polya_table_free(result);
    return answer;
}

static void counts_agree_with_brute_force(void)
{
    for (int round = 0; round < 400; round++) {
        sample next = new_sample(round);
        CU_ASSERT_EQUAL(answer_in_row(next.job, 0), count_orbits(&next, NULL, false));

        content some = content_of(&next, random_below(next.count));
        REQUIRE_OK(polya_orbit_job_set_content(ctx, next.job, some.uses, next.colors));
        CU_ASSERT_EQUAL(answer_in_row(next.job, 0), count_orbits(&next, &some, false));

        REQUIRE_OK(polya_orbit_job_set_by_weight(ctx, next.job));
        CU_ASSERT(next.colors != 2 ||
                  answer_in_row(next.job, some.sum) == count_orbits(&next, &some, true));

        some.sum = next.colors - 1;
        REQUIRE_OK(polya_orbit_job_set_sum(ctx, next.job, some.sum));
        CU_ASSERT_EQUAL(answer_in_row(next.job, 0), count_orbits(&next, &some, true));
        clear_sample(&next);
    }
}

/* Appends the job's list, as numbers. */
static size_t read_list(uint32_t *numbers, size_t length, const sample *self)
{
    polya_orbit_list *list = NULL;
    REQUIRE_OK(polya_orbit_list_open(ctx, &list, self->job));
    for (;; length++) {
        const uint8_t *colors = NULL;
        REQUIRE_OK(polya_orbit_list_next(ctx, &colors, list));
        if (!colors)
            break;
        REQUIRE(length < self->count);
        numbers[length] = 0;
        for (uint32_t point = 0; point < self->degree; point++)
            numbers[length] = numbers[length] * self->colors + colors[point];
    }
    polya_orbit_list_free(list);
    return length;
}

static void expect_each_orbit_once(const sample *self, const uint32_t *numbers, size_t length,
                                   const content *like)
{
    mpz_t order;
    mpz_init(order);
    REQUIRE_OK(polya_group_order(ctx, order, self->group));
    const bool is_natural = mpz_cmp_ui(order, 10000) <= 0;
    mpz_clear(order);
    bool *is_seen = calloc(self->count, sizeof *is_seen);
    REQUIRE(is_seen);
    size_t faults = 0;
    for (size_t i = 0; i < length; i++) {
        const content own = content_of(self, numbers[i]);
        faults +=
            is_seen[self->greatest[numbers[i]]] || (like && memcmp(&own, like, sizeof own) != 0);
        faults += is_natural && (self->greatest[numbers[i]] != numbers[i] ||
                                 (i > 0 && numbers[i] < numbers[i - 1]));
        is_seen[self->greatest[numbers[i]]] = true;
    }
    CU_ASSERT_EQUAL(faults, 0);
    CU_ASSERT_EQUAL(length, count_orbits(self, like, false));
    free(is_seen);
}

static void lists_and_their_shards_hold_each_orbit_once(void)
{
    for (int round = 0; round < 120; round++) {
        sample next = new_sample(round);
        const content some = content_of(&next, random_below(next.count));
        if (round % 2)
            REQUIRE_OK(polya_orbit_job_set_content(ctx, next.job, some.uses, next.colors));
        uint32_t *whole = calloc(2 * next.count, sizeof *whole);
        REQUIRE(whole);
        ctx->tuning = (launch_tuning){0};
        const size_t length = read_list(whole, 0, &next);
        expect_each_orbit_once(&next, whole, length, round % 2 ? &some : NULL);

        /* Launches so short that searches outlast them. */
        ctx->tuning = (launch_tuning){64, length < 2000 ? 1e-5 : 0, NULL};
        size_t joined = 0;
        for (uint32_t shard = 0; shard < 3; shard++) {
            REQUIRE_OK(polya_job_set_shard(ctx, next.job, shard, 3));
            joined = read_list(whole + next.count, joined, &next);
        }
        CU_ASSERT(joined == length &&
                  memcmp(whole, whole + next.count, length * sizeof *whole) == 0);
        free(whole);
        clear_sample(&next);
    }
}

SUITE(TEST(counts_agree_with_brute_force), TEST(lists_and_their_shards_hold_each_orbit_once));
