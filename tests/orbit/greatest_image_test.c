/* Representatives and their symmetries, against the orbits that a flood finds. */
/* Time: 1 s */
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "orbit/image/greatest_image.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* Frees the group. */
static void compare_with_flood(polya_group *group, uint32_t base)
{
    const uint32_t degree = group->degree;
    image_finder *finder = NULL;
    permutations *generators = NULL;
    REQUIRE_OK(image_finder_new(ctx, &finder, group));
    REQUIRE_OK(group_generators(&ctx->why, &generators, group));
    permutations_rename(generators, finder->places);
    size_t count = 0;
    uint32_t *greatest = naive_greatest(&count, generators, base);
    uint32_t *sizes = calloc(count, sizeof *sizes);
    REQUIRE(sizes);
    for (size_t i = 0; i < count; i++)
        sizes[greatest[i]]++;
    mpz_t elements;
    mpz_init(elements);
    size_t faults = 0;
    for (int round = 0; round < 60; round++) {
        const size_t number = random_below(count);
        uint8_t colors[32];
        uint8_t wanted[32];
        bool is_greatest = false;
        REQUIRE_OK(image_is_greatest(&ctx->why, &is_greatest, finder,
                                     naive_coloring(colors, number, degree, base)));
        REQUIRE_OK(image_raise(&ctx->why, colors, finder));
        faults += is_greatest != (greatest[number] == number);
        faults +=
            memcmp(colors, naive_coloring(wanted, greatest[number], degree, base), degree) != 0;
        REQUIRE_OK(image_count_symmetries(&ctx->why, elements, finder, wanted));
        mpz_mul_ui(elements, elements, sizes[greatest[number]]);
        faults += mpz_cmp(elements, finder->order) != 0;
        for (uint32_t place = 0; place < degree; place++)
            faults += wanted[place] > wanted[finder->ceilings[place]];
    }
    CU_ASSERT_EQUAL(faults, 0);
    mpz_clear(elements);
    free(sizes);
    free(greatest);
    free(generators);
    image_finder_free(finder);
    polya_group_free(group);
}

static void random_groups_agree_with_a_flood(void)
{
    for (uint64_t round = 0; round < by_size(100, 300, 5000); round++) {
        const uint32_t base = 2 + (uint32_t)(round % 3 == 0);
        polya_group *group = random_group(base == 2 ? 8 + (uint32_t)random_below(9) : 9);
        if (round % 2)
            compare_with_flood(disguised(group), base);
        if (round % 2)
            polya_group_free(group);
        else
            compare_with_flood(group, base);
    }
}

static void each_kind_of_factor_agrees_with_a_flood(void)
{
    static const struct {
        const char *group;
        uint32_t colors;
    } cases[] = {{"alternating:4 x alternating:4 x alternating:4", 3},
                 {"alternating:3 wr alternating:4", 3},
                 {"symmetric:2 wr dihedral:7", 2},
                 {"(1,2,3,4,5)(6,7,8,9,10), (1,2)(6,7), (1,6)", 3},
                 {"(1,2,3,4,5,6,7)(8,9,10,11,12,13,14), (1,2)(8,9)", 2},
                 {"(1,4,7), (1,4), (1,2)(4,5)(7,6), (1,2,3)(4,5,8)(7,6,9)", 3},
                 {"(1,8), (1,2,3,4,6)(8,5,10,7,9), (1,2)(8,5)", 3},
                 {"alternating:7", 7},
                 {"matrix:2x8", 2},
                 {"graphs:6", 2}};
    for (size_t i = 0; i < LENGTH(cases); i++)
        compare_with_flood(parsed(cases[i].group, 0), cases[i].colors);
}

SUITE(TEST(random_groups_agree_with_a_flood), TEST(each_kind_of_factor_agrees_with_a_flood));
