/* Aperiodic orbits, permuted colours, ranges and polynomials, against a flood of all colourings. */
/* Time: 1 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "support/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COLORS = 4, MOST_POINTS = 12, MOST_APERIODIC_ORDER = 1000 };

typedef struct {
    const char *text;
    uint32_t least_colors;
} color_group;

static const color_group COLOR_GROUPS[] = {{"symmetric", 1},   {"cyclic", 1},      {"dihedral", 1},
                                           {"alternating", 1}, {"(1,2)", 2},       {"(2,3,1)", 3},
                                           {"(1,2)(3,4)", 4},  {"(0,1), (2,3)", 4}};

typedef struct {
    polya_group *group;
    polya_job *job;
    uint32_t degree, colors;
    bool is_aperiodic;
    const char *color_group;
    size_t count;
    uint32_t *orbit_of; /* By colouring: one member, or UINT32_MAX if it is not counted. */
} sample;

static permutations *generators_of(const polya_group *group)
{
    permutations *generators = NULL;
    REQUIRE_OK(group_generators(&ctx->why, &generators, group));
    return generators;
}

static uint64_t order_of(const polya_group *group)
{
    mpz_t order;
    mpz_init(order);
    REQUIRE_OK(polya_group_order(ctx, order, group));
    const uint64_t value = mpz_get_ui(order);
    mpz_clear(order);
    return value;
}

static void drop_periodic(sample *self)
{
    uint32_t *sizes = calloc(self->count, sizeof *sizes);
    REQUIRE(sizes);
    for (size_t i = 0; i < self->count; i++)
        sizes[self->orbit_of[i]]++;
    const uint64_t order = order_of(self->group);
    for (size_t i = 0; i < self->count; i++)
        self->orbit_of[i] = sizes[self->orbit_of[i]] == order ? self->orbit_of[i] : UINT32_MAX;
    free(sizes);
}

static uint32_t recolored(const sample *self, uint32_t coloring, const uint16_t *images)
{
    uint32_t image = 0;
    for (uint32_t place = 1; place < self->count; place *= self->colors)
        image += images[coloring / place % self->colors] * place;
    return image;
}

/* Gives each orbit the greatest name of those that recolouring reaches, until nothing changes. */
static void join_recolored(sample *self)
{
    char text[32];
    snprintf(text, sizeof text, self->color_group[0] == '(' ? "%s" : "%s:%u", self->color_group,
             self->colors);
    polya_group *on_colors = parsed(text, self->colors);
    permutations *generators = generators_of(on_colors);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < self->count * generators->count; i++) {
            const uint32_t from = (uint32_t)(i % self->count);
            const uint32_t to = recolored(self, from, permutation_at(generators, i / self->count));
            has_changed |= self->orbit_of[to] < self->orbit_of[from];
            if (self->orbit_of[to] < self->orbit_of[from])
                self->orbit_of[to] = self->orbit_of[from];
        }
    }
    free(generators);
    polya_group_free(on_colors);
}

/* Takes over the group. */
static sample new_sample(polya_group *group, uint32_t colors, bool is_aperiodic,
                         const char *recoloring)
{
    sample made = {group, NULL, group->degree, colors, is_aperiodic, recoloring, 0, NULL};
    permutations *generators = generators_of(group);
    made.orbit_of = naive_greatest(&made.count, generators, colors);
    free(generators);
    if (is_aperiodic)
        drop_periodic(&made);
    if (recoloring)
        join_recolored(&made);
    REQUIRE_OK(polya_orbit_job_new(ctx, &made.job, group, colors));
    REQUIRE_OK(polya_orbit_job_set_aperiodic(ctx, made.job, is_aperiodic));
    REQUIRE_OK(polya_orbit_job_set_color_group(ctx, made.job, recoloring));
    return made;
}

static sample random_sample(int round)
{
    static const uint32_t most_points[MOST_COLORS + 1] = {0, 5, MOST_POINTS, 7, 6};
    const uint32_t colors = 1 + (uint32_t)random_below(MOST_COLORS);
    polya_group *group = random_group(1 + (uint32_t)random_below(most_points[colors]));
    const color_group *on_colors =
        &COLOR_GROUPS[random_below(sizeof COLOR_GROUPS / sizeof *COLOR_GROUPS)];
    return new_sample(group, colors, round % 3 == 1 && order_of(group) <= MOST_APERIODIC_ORDER,
                      round % 3 == 2 && colors >= on_colors->least_colors ? on_colors->text : NULL);
}

static void clear_sample(sample *self)
{
    polya_job_free(self->job);
    polya_group_free(self->group);
    free(self->orbit_of);
}

/* The orbits that hold a colouring within the ranges. NULL stands for any. */
static uint64_t count_within(const sample *self, const uint32_t *least, const uint32_t *most)
{
    bool *is_met = calloc(self->count, sizeof *is_met);
    REQUIRE(is_met);
    uint64_t orbits = 0;
    for (uint32_t coloring = 0; coloring < self->count; coloring++) {
        uint32_t uses[MOST_COLORS] = {0};
        for (uint32_t point = 0, rest = coloring; point < self->degree; point++) {
            uses[rest % self->colors]++;
            rest /= self->colors;
        }
        bool is_new = self->orbit_of[coloring] != UINT32_MAX && !is_met[self->orbit_of[coloring]];
        for (uint32_t color = 0; least && color < self->colors; color++)
            is_new &= least[color] <= uses[color] && uses[color] <= most[color];
        if (is_new)
            is_met[self->orbit_of[coloring]] = true;
        orbits += is_new;
    }
    free(is_met);
    return orbits;
}

/* By way of its description, which must hold all that was asked. */
static polya_table *run(const polya_job *job)
{
    char *json = NULL;
    polya_job *same = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_job_to_json(ctx, &json, job));
    REQUIRE_OK(polya_job_from_json(ctx, &same, json));
    REQUIRE_OK(polya_job_run(ctx, &result, same));
    polya_job_free(same);
    free(json);
    return result;
}

static uint64_t last_cell(const polya_job *job)
{
    polya_table *result = run(job);
    const uint64_t value = strtoull(
        polya_table_text(result, polya_table_rows(result) - 1, polya_table_columns(result) - 1),
        NULL, 10);
    polya_table_free(result);
    return value;
}

static void counts_and_tables_by_colors_agree(void)
{
    for (int round = 0; round < 450; round++) {
        sample next = random_sample(round);
        const uint64_t orbits = count_within(&next, NULL, NULL);
        CU_ASSERT_EQUAL(last_cell(next.job), orbits);
        const uint32_t least = next.color_group ? next.colors : 1;
        REQUIRE_OK(polya_orbit_job_set_color_range(ctx, next.job, least, next.colors));
        CU_ASSERT_EQUAL(last_cell(next.job), orbits);
        clear_sample(&next);
    }
}

static void expect_rows(const sample *self, uint64_t total)
{
    polya_table *rows = run(self->job);
    for (size_t row = 0; row < polya_table_rows(rows); row++) {
        uint32_t content[MOST_COLORS] = {0};
        char *rest = (char *)polya_table_text(rows, row, 0);
        for (uint32_t color = 0; color < self->colors; color++)
            content[color] = (uint32_t)strtoul(rest + (color > 0), &rest, 10);
        const uint64_t orbits = strtoull(polya_table_text(rows, row, 1), NULL, 10);
        CU_ASSERT_EQUAL(orbits, count_within(self, content, content));
        total -= orbits;
    }
    CU_ASSERT_EQUAL(total, 0);
    polya_table_free(rows);
}

static void contents_and_their_ranges_agree(void)
{
    for (int round = 0; round < 300; round++) {
        sample next = random_sample(round);
        uint32_t least[MOST_COLORS] = {0};
        uint32_t most[MOST_COLORS];
        for (uint32_t point = 0; point < next.degree; point++)
            least[random_below(next.colors)]++;
        REQUIRE_OK(polya_orbit_job_set_content(ctx, next.job, least, next.colors));
        CU_ASSERT_EQUAL(last_cell(next.job), count_within(&next, least, least));

        for (uint32_t color = 0; color < next.colors; color++) {
            most[color] = least[color] + (uint32_t)random_below(4);
            least[color] -= (uint32_t)random_below(least[color] + 1);
        }
        REQUIRE_OK(polya_orbit_job_set_content_ranges(ctx, next.job, least, most, next.colors));
        CU_ASSERT_EQUAL(last_cell(next.job), count_within(&next, least, most));

        const uint32_t *from = round % 2 ? least : NULL;
        REQUIRE_OK(
            polya_orbit_job_set_by_content(ctx, next.job, from, from ? most : NULL, next.colors));
        expect_rows(&next, count_within(&next, from, most));
        clear_sample(&next);
    }
}

/* Of a text such as "(k^3-2*k)/3". */
static int64_t evaluate(const char *text, int64_t k)
{
    int64_t sum = 0;
    char *at = (char *)text + (*text == '(');
    while (*at && *at != ')') {
        int64_t term = *at == '-' ? -1 : 1;
        at += *at == '-' || *at == '+';
        term *= *at == 'k' ? 1 : strtol(at, &at, 10);
        at += *at == '*';
        REQUIRE(*at++ == 'k');
        for (long power = *at == '^' ? strtol(at + 1, &at, 10) : 1; power > 0; power--)
            term *= k;
        sum += term;
    }
    const int64_t divisor = *at ? strtol(at + 2, NULL, 10) : 1;
    CU_ASSERT_EQUAL(sum % divisor, 0);
    return sum / divisor;
}

static void polynomials_give_the_counts(void)
{
    for (int round = 0; round < 200; round++) {
        sample next = random_sample(round % 2);
        REQUIRE_OK(polya_orbit_job_set_polynomial(ctx, next.job));
        polya_table *result = run(next.job);
        CU_ASSERT_EQUAL(evaluate(polya_table_answer(result), next.colors),
                        count_within(&next, NULL, NULL));
        polya_table_free(result);
        clear_sample(&next);
    }
}

static void aperiodic_necklaces_and_bracelets_agree(void)
{
    for (uint32_t n = 1; n <= MOST_POINTS; n++) {
        for (size_t i = 0; i < 3; i++) {
            polya_group *ring = NULL;
            REQUIRE_OK((i < 2 ? polya_group_cyclic : polya_group_dihedral)(ctx, &ring, n));
            sample next =
                new_sample(ring, n > 7 ? 2 : 3, true, i < 2 ? COLOR_GROUPS[i].text : NULL);
            CU_ASSERT_EQUAL(last_cell(next.job), count_within(&next, NULL, NULL));
            clear_sample(&next);
        }
    }
}

/* A tournament is a digraph that has one arc of each pair. */
static void tournaments_agree(void)
{
    for (uint32_t n = 2; n <= 4; n++) {
        char text[32];
        snprintf(text, sizeof text, "digraphs:%u", n);
        sample all = new_sample(parsed(text, 0), 2, false, NULL);
        for (uint32_t arcs = 0; arcs < all.count; arcs++)
            for (uint32_t a = 0; a < n; a++)
                for (uint32_t b = a + 1; b < n; b++)
                    if ((arcs >> (a * (n - 1) + b - 1) & 1) == (arcs >> (b * (n - 1) + a) & 1))
                        all.orbit_of[arcs] = UINT32_MAX;
        polya_job *job = NULL;
        REQUIRE_OK(polya_orbit_job_new_range(ctx, &job, "tournaments", n, n, 2));
        CU_ASSERT_EQUAL(last_cell(job), count_within(&all, NULL, NULL));
        polya_job_free(job);
        clear_sample(&all);
    }
}

static void a_refused_setting_leaves_the_job(void)
{
    sample ring = new_sample(parsed("dihedral:6", 0), 2, false, "symmetric");
    EXPECT_FAILURE(polya_orbit_job_set_aperiodic(ctx, ring.job, true), POLYA_EINPUT, "cyclic:N");
    EXPECT_FAILURE(polya_orbit_job_set_sum(ctx, ring.job, 3), POLYA_EINPUT, "a colour group needs");
    EXPECT_FAILURE(polya_orbit_job_set_color_group(ctx, ring.job, "(1,3)"), POLYA_EINPUT,
                   "does not fit 2 colours");
    CU_ASSERT_EQUAL(last_cell(ring.job), count_within(&ring, NULL, NULL));
    REQUIRE_OK(polya_orbit_job_set_color_group(ctx, ring.job, NULL));
    CU_ASSERT_EQUAL(last_cell(ring.job), 13);
    clear_sample(&ring);
}

SUITE(TEST(counts_and_tables_by_colors_agree), TEST(contents_and_their_ranges_agree),
      TEST(polynomials_give_the_counts), TEST(aperiodic_necklaces_and_bracelets_agree),
      TEST(tournaments_agree), TEST(a_refused_setting_leaves_the_job));
