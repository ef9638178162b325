/* Time: 1 s */
#include "group/generators.h"
#include "group/order_proof.h"
#include "group/random_groups.h"
#include "support/harness.h"

#include <stdlib.h>

enum { MOST_COPIES = 3, GENERATORS = 3 };

/* Each generator acts by a random element on each of a few groups' points. A group may repeat the
 * elements of the one before, and the copies of a single group may be cycled too. */
static permutations *random_subdirect(void)
{
    const uint32_t degree = 2 + (uint32_t)random_below(15);
    const uint32_t copies = 1 + (uint32_t)random_below(MOST_COPIES);
    permutations *list = NULL;
    REQUIRE_OK(permutations_new(&ctx->why, &list, copies * degree, GENERATORS + 1));
    uint16_t elements[GENERATORS][POLYA_MAX_DEGREE];
    for (uint32_t copy = 0; copy < copies; copy++) {
        if (copy == 0 || random_below(2)) {
            polya_group *group = random_group(degree);
            permutations *generators = NULL;
            chain *stabilisers = NULL;
            REQUIRE_OK(group_generators(&ctx->why, &generators, group));
            REQUIRE_OK(chain_build(ctx, &stabilisers, generators, NULL));
            uint64_t state = random_below(UINT64_MAX);
            for (size_t i = 0; i < GENERATORS; i++)
                chain_random_element(stabilisers, elements[i], &state);
            chain_free(stabilisers);
            free(generators);
            polya_group_free(group);
        }
        for (size_t i = 0; i < GENERATORS; i++)
            for (uint32_t point = 0; point < degree; point++)
                permutation_at(list, i)[copy * degree + point] =
                    (uint16_t)(copy * degree + elements[i][point]);
    }
    const uint32_t shift = random_below(2) ? degree : 0;
    for (uint32_t point = 0; point < list->degree; point++)
        permutation_at(list, GENERATORS)[point] = (uint16_t)((point + shift) % list->degree);
    return list;
}

static void theory_agrees_with_schreier_and_sims(void)
{
    mpz_t order;
    mpz_init(order);
    const uint64_t rounds = by_size(100, 400, 20000);
    uint64_t settled = 0;
    for (uint64_t round = 0; round < rounds; round++) {
        polya_group *group = NULL;
        REQUIRE_OK(group_new_generated(&ctx->why, &group, random_subdirect(), NULL));
        polya_group *plain = disguised(group);
        chain *stabilisers = NULL;
        REQUIRE_OK(chain_build(ctx, &stabilisers, plain->generators, NULL));
        REQUIRE_OK(order_deduce(ctx, order, plain->generators, polya_group_order));
        CU_ASSERT(mpz_sgn(order) == 0 || mpz_cmp(order, chain_order(stabilisers)) == 0);
        settled += mpz_sgn(order) != 0;
        chain_free(stabilisers);
        polya_group_free(plain);
        polya_group_free(group);
    }
    CU_ASSERT(settled > rounds / 2);
    mpz_clear(order);
}

/* The generators (i, i+1)(n+i, n+i+1), and one more that is the identity. */
static permutations *diagonal(uint32_t n)
{
    permutations *list = NULL;
    REQUIRE_OK(permutations_new(&ctx->why, &list, 2 * n, n));
    for (uint32_t point = 0; point < 2 * n; point++) {
        if (point % n + 1 < n) {
            permutation_at(list, point % n)[point] = (uint16_t)(point + 1);
            permutation_at(list, point % n)[point + 1] = (uint16_t)point;
        }
    }
    return list;
}

/* The last generator exchanges some points with their copies. */
static void long_chains_need_no_schreier_generators(void)
{
    enum { N = 60 };
    static const struct {
        uint32_t exchanged, factors_of_two;
    } cases[] = {{0, 0}, {N, 1}, {1, N}, {2, N - 1}};
    mpz_t order, expected;
    mpz_inits(order, expected, NULL);
    for (size_t i = 0; i < LENGTH(cases); i++) {
        permutations *list = diagonal(N);
        for (uint16_t point = 0; point < cases[i].exchanged; point++) {
            permutation_at(list, N - 1)[point] = N + point;
            permutation_at(list, N - 1)[N + point] = point;
        }
        REQUIRE_OK(order_deduce(ctx, order, list, polya_group_order));
        mpz_fac_ui(expected, N);
        mpz_mul_2exp(expected, expected, cases[i].factors_of_two);
        CU_ASSERT_EQUAL(mpz_cmp(order, expected), 0);
        free(list);
    }
    mpz_clears(order, expected, NULL);
}

static void cancel_at_progress(void *user, double fraction, double seconds_left)
{
    (void)seconds_left;
    *(double *)user = fraction;
    polya_context_cancel(ctx);
}

static void a_long_proof_shows_progress_and_can_be_canceled(void)
{
    permutations *list = diagonal(400);
    chain *stabilisers = NULL;
    double fraction = 0;
    polya_context_on_progress(ctx, cancel_at_progress, &fraction);
    CU_ASSERT_EQUAL(chain_build(ctx, &stabilisers, list, NULL), POLYA_ECANCELED);
    CU_ASSERT(fraction > 0 && fraction < 1);
    free(list);
}

SUITE(TEST(theory_agrees_with_schreier_and_sims), TEST(long_chains_need_no_schreier_generators),
      TEST(a_long_proof_shows_progress_and_can_be_canceled));
