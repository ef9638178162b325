/* Lists of every kind, on the host and on a device, against a flood of all colourings. */
/* Time: 2 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "orbit/image/greatest_image.h"
#include "support/harness.h"

#include <stdlib.h>

enum { MOST_COLORS = 4 };

typedef enum { ALL, CONTENT, DENSE, RANGES, SUM, KIND_COUNT } list_kind;

/* A colouring is a number, with a digit for each place. */
typedef struct {
    list_kind kind;
    uint32_t degree, colors;
    uint32_t least[MOST_COLORS], most[MOST_COLORS];
    bool is_aperiodic, turns_colors, swaps_colors;
    image_finder *finder;
    size_t count;
    uint32_t *greatest;
    uint32_t *sizes; /* Of each line, and 0 for a colouring that is none. */
} question;

static bool is_in_scope(const question *self, size_t coloring)
{
    uint32_t uses[MOST_COLORS] = {0};
    uint32_t sum = 0;
    for (uint32_t place = 0; place < self->degree; place++, coloring /= self->colors) {
        uses[coloring % self->colors]++;
        sum += (uint32_t)(coloring % self->colors);
    }
    for (uint32_t color = 0; color < self->colors; color++)
        if (uses[color] < self->least[color] || uses[color] > self->most[color])
            return false;
    return self->kind != SUM || sum == self->colors - 1;
}

/* The dihedral group sends colour c to turn + c, or to turn - c. */
static size_t recolor(const question *self, size_t coloring, uint32_t turn, bool is_swapped)
{
    size_t image = 0;
    for (size_t digit = 1; digit < self->count; digit *= self->colors) {
        const size_t color = coloring / digit % self->colors;
        image += (turn + (is_swapped ? self->colors - color : color)) % self->colors * digit;
    }
    return image;
}

static void find_lines(question *self, const polya_group *group)
{
    permutations *generators = NULL;
    REQUIRE_OK(image_finder_new(ctx, &self->finder, group));
    REQUIRE_OK(group_generators(&ctx->why, &generators, group));
    permutations_rename(generators, self->finder->places);
    self->greatest = naive_greatest(&self->count, generators, self->colors);
    free(generators);
    self->sizes = calloc(self->count, sizeof *self->sizes);
    REQUIRE(self->sizes);
    for (size_t coloring = 0; coloring < self->count; coloring++) {
        size_t line = self->greatest[coloring];
        for (uint32_t i = 0; self->turns_colors && i < self->colors << self->swaps_colors; i++) {
            const size_t image = recolor(self, coloring, i, i >= self->colors);
            line = is_in_scope(self, image) ? larger(line, self->greatest[image]) : line;
        }
        self->sizes[line] += is_in_scope(self, coloring);
    }
    self->is_aperiodic &= mpz_cmp_ui(self->finder->order, 100) < 0;
    for (size_t line = 0; self->is_aperiodic && line < self->count; line++)
        self->sizes[line] *= mpz_cmp_ui(self->finder->order, self->sizes[line]) == 0;
}

static void choose_content(question *self)
{
    const bool has_content = self->kind != ALL && self->kind != SUM;
    const uint64_t common = 1 + random_below(self->colors - 1);
    for (uint32_t point = 0; has_content && point < self->degree; point++)
        self->least[self->kind == DENSE && point % 4 ? common : random_below(self->colors)]++;
    for (uint32_t color = 0; color < self->colors; color++) {
        self->most[color] = has_content ? self->least[color] : self->degree;
        if (self->kind == RANGES) {
            self->most[color] += (uint32_t)random_below(3);
            self->least[color] -= (uint32_t)random_below(self->least[color] + 1);
        }
    }
}

static polya_job *new_job(const question *self, const polya_group *group)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, self->colors));
    if (self->kind == SUM)
        REQUIRE_OK(polya_orbit_job_set_sum(ctx, job, self->colors - 1));
    else if (self->kind == RANGES)
        REQUIRE_OK(
            polya_orbit_job_set_content_ranges(ctx, job, self->least, self->most, self->colors));
    else if (self->kind != ALL)
        REQUIRE_OK(polya_orbit_job_set_content(ctx, job, self->least, self->colors));
    REQUIRE_OK(polya_orbit_job_set_aperiodic(ctx, job, self->is_aperiodic));
    if (self->turns_colors)
        REQUIRE_OK(
            polya_orbit_job_set_color_group(ctx, job, self->swaps_colors ? "dihedral" : "cyclic"));
    return job;
}

static size_t next_line(const question *self, size_t line)
{
    while (line < self->count && self->sizes[line] == 0)
        line++;
    return line;
}

/* The job's list must go on from `line`. Returns the line after it. */
static size_t expect_lines(const question *self, const polya_job *job, size_t line)
{
    polya_orbit_list *list = NULL;
    REQUIRE_OK(polya_orbit_list_open(ctx, &list, job));
    mpz_t size;
    mpz_init(size);
    for (const uint8_t *colors = NULL;; line = next_line(self, line + 1)) {
        REQUIRE_OK(polya_orbit_list_next(ctx, &colors, list));
        if (!colors)
            break;
        uint8_t placed[32];
        for (uint32_t point = 0; point < self->degree; point++)
            placed[self->finder->places[point]] = colors[point];
        size_t number = 0;
        for (uint32_t place = 0; place < self->degree; place++)
            number = number * self->colors + placed[place];
        REQUIRE_OK(polya_orbit_list_orbit_size(ctx, size, list));
        REQUIRE(number == line && mpz_cmp_ui(size, self->sizes[line]) == 0);
    }
    mpz_clear(size);
    polya_orbit_list_free(list);
    return line;
}

static void lists_and_shards_agree_with_a_flood(void)
{
    static const uint32_t most_points[MOST_COLORS + 1] = {0, 0, 15, 9, 7};
    for (uint64_t round = 0; round < by_size(100, 400, 8000); round++) {
        question next = {.kind = (list_kind)random_below(KIND_COUNT),
                         .colors = 2 + (uint32_t)random_below(MOST_COLORS - 1)};
        next.degree = most_points[next.colors] - (uint32_t)random_below(7);
        choose_content(&next);
        polya_group *group = random_group(next.degree);
        if (round % 2) {
            polya_group *plain = disguised(group);
            polya_group_free(group);
            group = plain;
        }
        next.turns_colors = next.kind != SUM && random_below(4) == 0;
        next.swaps_colors = random_below(2);
        next.is_aperiodic = !next.turns_colors && random_below(3) == 0;
        find_lines(&next, group);
        polya_job *job = new_job(&next, group);
        polya_context_require_device(ctx, round % 3 == 0);
        const uint32_t shards = 1 + (uint32_t)random_below(3);
        size_t line = next_line(&next, 0);
        for (uint32_t shard = 0; shard < shards; shard++) {
            REQUIRE_OK(polya_job_set_shard(ctx, job, shard, shards));
            line = expect_lines(&next, job, line);
        }
        CU_ASSERT_EQUAL(line, next.count);
        polya_job_free(job);
        polya_group_free(group);
        image_finder_free(next.finder);
        free(next.greatest);
        free(next.sizes);
    }
}

SUITE(TEST(lists_and_shards_agree_with_a_flood));
