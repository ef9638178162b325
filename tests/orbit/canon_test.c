/* Time: 1 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "orbit/canon/canonizer.h"
#include "orbit/image/greatest_image.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* These groups are small enough to keep the natural order of their points. */
static void every_small_coloring_gets_the_greatest_of_its_orbit(void)
{
    static const struct {
        const char *group;
        uint32_t colors;
    } cases[] = {{"graphs:5", 2},   {"graphs:4", 4},   {"digraphs:4", 2}, {"digraphs:3", 3},
                 {"matrix:3x4", 2}, {"matrix:4x2", 3}, {"dihedral:7", 3}, {"cube:faces", 3}};
    mpz_t size;
    mpz_init(size);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_group *group = parsed(cases[i].group, 0);
        permutations *generators = NULL;
        polya_orbit_canonizer *canonizer = NULL;
        REQUIRE_OK(group_generators(&ctx->why, &generators, group));
        REQUIRE_OK(polya_orbit_canonizer_new(ctx, &canonizer, group));
        size_t count = 0;
        uint32_t *greatest = naive_greatest(&count, generators, cases[i].colors);
        uint32_t *sizes = calloc(count, sizeof *sizes);
        REQUIRE(sizes);
        for (uint32_t number = 0; number < count; number++)
            sizes[greatest[number]]++;
        size_t wrong = 0;
        for (uint32_t number = 0; number < count; number++) {
            uint8_t coloring[32], expected[32];
            naive_coloring(coloring, number, group->degree, cases[i].colors);
            naive_coloring(expected, greatest[number], group->degree, cases[i].colors);
            REQUIRE_OK(polya_orbit_canonicalize(ctx, coloring, size, canonizer, coloring));
            wrong += memcmp(coloring, expected, group->degree) != 0 ||
                     mpz_cmp_ui(size, sizes[greatest[number]]) != 0;
        }
        CU_ASSERT_EQUAL(wrong, 0);
        free(sizes);
        free(greatest);
        free(generators);
        polya_orbit_canonizer_free(canonizer);
        polya_group_free(group);
    }
    mpz_clear(size);
}

/* Of any density, and constant on the cycles of a power of a random element. */
static void draw_symmetric_coloring(uint8_t *coloring, element_source *source, uint32_t degree)
{
    const uint16_t *element = element_source_next(source);
    const uint64_t power = 1 + random_below(12);
    const uint64_t density = random_below(11);
    const uint64_t colors = 1 + random_below(2);
    memset(coloring, UINT8_MAX, degree);
    for (uint32_t start = 0; start < degree; start++) {
        const uint64_t color = random_below(10) < density ? 1 + random_below(colors) : 0;
        for (uint32_t point = start; coloring[point] == UINT8_MAX;) {
            coloring[point] = (uint8_t)color;
            for (uint64_t i = 0; i < power; i++)
                point = element[point];
        }
    }
}

static void partitions_agree_with_the_search_of_a_chain(void)
{
    static const char *const names[] = {"graphs:8",   "graphs:9",   "graphs:11",  "digraphs:8",
                                        "digraphs:9", "matrix:6x6", "matrix:4x7", "matrix:7x4",
                                        "matrix:2x9", "matrix:9x2", "matrix:5x6", "matrix:3x8",
                                        "graphs:2",   "digraphs:2"};
    mpz_t size, symmetries;
    mpz_inits(size, symmetries, NULL);
    for (size_t i = 0; i < LENGTH(names); i++) {
        polya_group *group = parsed(names[i], 0);
        permutations *generators = NULL;
        polya_orbit_canonizer *canonizer = NULL;
        image_finder *finder = NULL;
        element_source source;
        REQUIRE_OK(group_generators(&ctx->why, &generators, group));
        REQUIRE_OK(element_source_open(&ctx->why, &source, generators));
        REQUIRE_OK(polya_orbit_canonizer_new(ctx, &canonizer, group));
        REQUIRE_OK(image_finder_new(ctx, &finder, group));
        size_t wrong = 0;
        for (uint64_t round = by_size(30, 200, 5000); round > 0; round--) {
            uint8_t coloring[POLYA_MAX_DEGREE], placed[POLYA_MAX_DEGREE];
            draw_symmetric_coloring(coloring, &source, group->degree);
            for (uint32_t point = 0; point < group->degree; point++)
                placed[finder->places[point]] = coloring[point];
            REQUIRE_OK(image_raise(&ctx->why, placed, finder));
            REQUIRE_OK(image_count_symmetries(&ctx->why, symmetries, finder, placed));
            REQUIRE_OK(polya_orbit_canonicalize(ctx, coloring, size, canonizer, coloring));
            for (uint32_t point = 0; point < group->degree; point++)
                wrong += placed[finder->places[point]] != coloring[point];
            mpz_mul(size, size, symmetries);
            wrong += mpz_cmp(size, group->order) != 0;
        }
        CU_ASSERT_EQUAL(wrong, 0);
        image_finder_free(finder);
        polya_orbit_canonizer_free(canonizer);
        free(source.slots);
        free(generators);
        polya_group_free(group);
    }
    mpz_clears(size, symmetries, NULL);
}

static void a_search_stops_at_its_limit(void)
{
    polya_group *group = parsed("graphs:12", 0);
    polya_orbit_canonizer *canonizer = NULL;
    uint8_t coloring[66] = {1};
    REQUIRE_OK(canonizer_new(ctx, &canonizer, group, 100));
    EXPECT_FAILURE(polya_orbit_canonicalize(ctx, coloring, NULL, canonizer, coloring), POLYA_ELIMIT,
                   "passed its limit");
    polya_orbit_canonizer_free(canonizer);
    polya_group_free(group);
}

SUITE(TEST(every_small_coloring_gets_the_greatest_of_its_orbit),
      TEST(partitions_agree_with_the_search_of_a_chain), TEST(a_search_stops_at_its_limit));
