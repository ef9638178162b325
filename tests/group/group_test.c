#include "group/chain.h"
#include "group/naive_orbits.h"
#include "support/harness.h"

#include <string.h>

enum { MAX_GENERATORS = 4, SMALL_DEGREE = 11 };

/* A few swaps at random, since two uniform permutations nearly always give A_n or S_n. */
static void fill_at_random(uint32_t *images, size_t generators, uint32_t degree)
{
    for (uint32_t *next = images; next < images + generators * degree; next += degree) {
        for (uint32_t point = 0; point < degree; point++)
            next[point] = point;
        for (uint64_t swaps = random_below(4); swaps > 0; swaps--) {
            const uint64_t a = random_below(degree);
            const uint64_t b = random_below(degree);
            const uint32_t kept = next[a];
            next[a] = next[b];
            next[b] = kept;
        }
    }
}

static void random_groups_agree_with_brute_force(void)
{
    mpz_t count;
    mpz_init(count);
    for (int round = 0; round < 150; round++) {
        const uint32_t degree = 1 + (uint32_t)random_below(SMALL_DEGREE - 1);
        const uint32_t colors = 1 + (uint32_t)random_below(3);
        const size_t generators = random_below(MAX_GENERATORS + 1);
        uint32_t images[MAX_GENERATORS * SMALL_DEGREE];
        fill_at_random(images, generators, degree);
        polya_group *group = NULL;
        REQUIRE_OK(polya_group_new(ctx, &group, degree, images, generators));

        REQUIRE_OK(polya_group_order(ctx, count, group));
        CU_ASSERT(degree > 7 || mpz_get_ui(count) == naive_order(images, generators, degree));

        polya_job *job = NULL;
        polya_table *result = NULL;
        REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, colors));
        REQUIRE_OK(polya_job_set_split(ctx, job, 1 + (uint32_t)round % 2));
        REQUIRE_OK(polya_job_run(ctx, &result, job));
        CU_ASSERT_TRUE(polya_table_integer(result, count, 0, 0));
        CU_ASSERT_EQUAL(mpz_get_ui(count), naive_orbit_count(images, generators, degree, colors));
        polya_table_free(result);
        polya_job_free(job);
        polya_group_free(group);
    }
    mpz_clear(count);
}

/* A rotation of all the points, and perhaps a swap of two. */
static polya_group *cyclic_or_symmetric(uint32_t degree, uint32_t swapped_with_0)
{
    static uint32_t images[2 * POLYA_MAX_DEGREE];
    for (uint32_t point = 0; point < degree; point++) {
        images[point] = (point + 1) % degree;
        images[degree + point] = point;
    }
    images[degree] = swapped_with_0;
    images[degree + swapped_with_0] = 0;
    polya_group *group = NULL;
    REQUIRE_OK(polya_group_new(ctx, &group, degree, images, 2));
    return group;
}

/* Stored runs name elements by number, so the numbering must not depend on the generators. */
static void transversals_depend_only_on_the_group(void)
{
    enum { DEGREE = 7 };
    uint16_t transversals[2][DEGREE][DEGREE * DEGREE] = {{{0}}};
    for (uint32_t i = 0; i < 2; i++) {
        polya_group *group = cyclic_or_symmetric(DEGREE, 1 + 2 * i);
        chain *stabilisers = NULL;
        REQUIRE_OK(chain_build(ctx, &stabilisers, group, SIZE_MAX));
        for (uint32_t base = 0; base + 1 < DEGREE; base++)
            chain_write_transversal(stabilisers, transversals[i][base], base);
        chain_free(stabilisers);
        polya_group_free(group);
    }
    CU_ASSERT_EQUAL(memcmp(transversals[0], transversals[1], sizeof transversals[0]), 0);
    const uint16_t least_sending_0_to_2[DEGREE] = {2, 0, 1, 3, 4, 5, 6};
    CU_ASSERT_EQUAL(memcmp(&transversals[0][0][(size_t)2 * DEGREE], least_sending_0_to_2,
                           sizeof least_sending_0_to_2),
                    0);
}

/* Necklaces of 2^k beads: a rotation by an odd multiple of 2^j has 2^j cycles. */
static void the_largest_degree_is_counted(void)
{
    mpz_t count, wanted, term;
    mpz_inits(count, wanted, term, NULL);
    for (unsigned long cycles = 1; cycles <= POLYA_MAX_DEGREE; cycles *= 2) {
        mpz_ui_pow_ui(term, 3, cycles);
        mpz_addmul_ui(wanted, term, larger(POLYA_MAX_DEGREE / cycles / 2, 1));
    }
    mpz_divexact_ui(wanted, wanted, POLYA_MAX_DEGREE);
    polya_group *group = cyclic_or_symmetric(POLYA_MAX_DEGREE, 0);
    REQUIRE_OK(polya_orbit_count(ctx, count, group, 3));
    CU_ASSERT_EQUAL(mpz_cmp(count, wanted), 0);

    polya_context_set_memory(ctx, 1 << 20);
    EXPECT_FAILURE(polya_group_order(ctx, count, group), POLYA_ENOMEM, "raise --memory");
    polya_group_free(group);
    mpz_clears(count, wanted, term, NULL);
}

static void a_huge_group_has_an_order_and_is_not_visited(void)
{
    mpz_t order, factorial;
    mpz_inits(order, factorial, NULL);
    mpz_fac_ui(factorial, 40);
    polya_group *group = cyclic_or_symmetric(40, 1);
    REQUIRE_OK(polya_group_order(ctx, order, group));
    CU_ASSERT_EQUAL(mpz_cmp(order, factorial), 0);

    polya_job *job = NULL;
    polya_table *result = NULL;
    REQUIRE_OK(polya_orbit_job_new(ctx, &job, group, 2));
    REQUIRE_OK(polya_job_set_method(ctx, job, "elements"));
    EXPECT_FAILURE(polya_job_run(ctx, &result, job), POLYA_ELIMIT, "2^63");
    polya_job_free(job);
    polya_group_free(group);
    mpz_clears(order, factorial, NULL);
}

static void bad_generators_are_refused(void)
{
    polya_group *group = NULL;
    EXPECT_FAILURE(polya_group_new(ctx, &group, 3, (uint32_t[]){0, 1, 2, 1, 1, 2}, 2), POLYA_EINPUT,
                   "generator 1 sends point 1 to 1, which is already an image");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 2, (uint32_t[]){0, 2}, 1), POLYA_EINPUT,
                   "beyond the degree");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 0, NULL, 0), POLYA_EINPUT, "from 1 to 4096");
    EXPECT_FAILURE(polya_group_new(ctx, &group, 4097, NULL, 0), POLYA_ELIMIT, "from 1 to 4096");
    CU_ASSERT_PTR_NULL(group);
}

CU_TestInfo group_tests[] = {
    TEST(random_groups_agree_with_brute_force), TEST(transversals_depend_only_on_the_group),
    TEST(the_largest_degree_is_counted),        TEST(a_huge_group_has_an_order_and_is_not_visited),
    TEST(bad_generators_are_refused),           CU_TEST_INFO_NULL};
