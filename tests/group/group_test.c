/* Time: 1 s */
#include "group/chain.h"
#include "group/generators.h"
#include "group/naive_orbits.h"
#include "group/random_groups.h"
#include "group/structure.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

/* The formula, the proved chain, the structure found, and for few points brute force. */
static void all_ways_to_the_order_agree(void)
{
    mpz_t order;
    mpz_init(order);
    for (int round = 0; round < 400; round++) {
        polya_group *group = random_group(1 + (uint32_t)random_below(round % 2 ? 6 : 36));
        polya_group *plain = disguised(group);
        polya_group *found = NULL;
        chain *stabilisers = NULL;
        REQUIRE_OK(polya_group_order(ctx, order, group));
        REQUIRE_OK(chain_build(ctx, &stabilisers, plain->generators, NULL));
        REQUIRE_OK(structure_find(ctx, &found, plain));
        CU_ASSERT_EQUAL(mpz_cmp(order, chain_order(stabilisers)), 0);
        CU_ASSERT_EQUAL(mpz_cmp(order, found->order), 0);
        CU_ASSERT(group->degree > 6 || mpz_get_ui(order) == naive_order(plain->generators));
        chain_free(stabilisers);
        polya_group_free(found);
        polya_group_free(plain);
        polya_group_free(group);
    }
    mpz_clear(order);
}

static void structure_is_found_from_generators(void)
{
    static const struct {
        const char *group;
        group_form form;
    } cases[] = {{"symmetric:4096", GROUP_SYMMETRIC},  {"alternating:500", GROUP_ALTERNATING},
                 {"alternating:5", GROUP_ALTERNATING}, {"cyclic:4096", GROUP_CYCLIC},
                 {"sudoku:4x4", GROUP_SQUARE},         {"sudoku:2x5", GROUP_GRID},
                 {"dihedral:4", GROUP_WREATH},         {"(1,2)(3,4,5), (6,7)(1,2)", GROUP_DIRECT},
                 {"graphs:6", GROUP_GENERATED}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        polya_group *group = parsed(cases[i].group, 0);
        polya_group *plain = disguised(group);
        polya_group *found = NULL;
        REQUIRE_OK(structure_find(ctx, &found, plain));
        EXPECT_TEXT(group_form_names[found->form], group_form_names[cases[i].form]);
        polya_group_free(found);
        polya_group_free(plain);
        polya_group_free(group);
    }
}

/* Stored runs name elements by number, so the numbering must not depend on the generators. */
static void transversals_are_the_least_elements(void)
{
    const char *const texts[] = {"(1,2,3,4,5), (1,2)", "(1,3,5,2), (2,4)(1,5), (1,4,3)"};
    for (size_t i = 0; i < LENGTH(texts); i++) {
        polya_group *group = parsed(texts[i], 0);
        chain *stabilisers = NULL;
        uint16_t element[5];
        REQUIRE_OK(chain_build(ctx, &stabilisers, group->generators, NULL));
        CU_ASSERT_TRUE(chain_transversal(stabilisers, element, 1, 3));
        CU_ASSERT_EQUAL(memcmp(element, (uint16_t[]){0, 3, 1, 2, 4}, sizeof element), 0);
        CU_ASSERT_FALSE(chain_transversal(stabilisers, element, 1, 0));
        chain_free(stabilisers);
        polya_group_free(group);
    }
}

static void a_chain_stays_under_the_memory_limit(void)
{
    polya_group *ring = parsed("dihedral:4096", 0);
    polya_group *plain = disguised(ring);
    mpz_t order;
    mpz_init(order);
    REQUIRE_OK(polya_group_order(ctx, order, plain));
    CU_ASSERT_EQUAL(mpz_get_ui(order), 8192);
    polya_context_set_memory(ctx, 1 << 20);
    EXPECT_FAILURE(polya_group_order(ctx, order, plain), POLYA_ENOMEM, "raise the memory limit");
    mpz_clear(order);
    polya_group_free(plain);
    polya_group_free(ring);
}

static void bad_groups_are_refused(void)
{
    polya_group *group = NULL;
    EXPECT_FAILURE(polya_group_new(ctx, &group, 3, (uint32_t[]){0, 1, 2, 1, 1, 2}, 2), POLYA_EINPUT,
                   "generator 1 sends point 1 to 1, which is already an image");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 2, (uint32_t[]){0, 2}, 1), POLYA_EINPUT,
                   "beyond the degree");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 0, NULL, 0), POLYA_EINPUT, "from 1 to 4096");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 4097, NULL, 0), POLYA_ELIMIT, "from 1 to 4096");
    EXPECT_FAILURE(polya_group_hypercube(ctx, &group, 16), POLYA_ELIMIT, "from 0 to 15");
    polya_group *large = parsed("cyclic:256", 0);
    EXPECT_FAILURE(polya_group_wreath_product(ctx, &group, large, large), POLYA_ELIMIT,
                   "has 65536");
    CU_ASSERT_PTR_NULL(group);
    polya_group_free(large);
}

SUITE(TEST(all_ways_to_the_order_agree), TEST(structure_is_found_from_generators),
      TEST(transversals_are_the_least_elements), TEST(a_chain_stays_under_the_memory_limit),
      TEST(bad_groups_are_refused));
