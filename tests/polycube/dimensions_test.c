/* Fixed animals of all dimensions at once. */
/* Time: 8 s */
#include "job/launch/pool.h"
#include "polycube/naive_animals.h"
#include "polycube/questions.h"
#include "polycube/spanning/spanning_stage.h"
#include "support/stages.h"

#include <stdlib.h>

static polya_table *proper_counts(int cells, int split)
{
    polya_table *table =
        ask(ctx, "'cells': %d, 'table': 'by_dimension', 'split': %d", cells, split);
    REQUIRE(polya_table_rows(table) == (size_t)cells);
    return table;
}

static void high_dimensions_agree_with_brute_force(void)
{
    for (int axes = 5; axes <= NAIVE_MOST_AXES; axes++) {
        const int cells = (int)by_size(5, 6, 7) + (axes == 5);
        naive_animal_counts naive[NAIVE_MOST_ANIMAL_CELLS + 1];
        naive_animals(naive, ALL_POINTS, axes, cells);
        polya_table *fixed = ask(ctx, "'cells': %d, 'dimension': %d", cells, axes);
        polya_table *proper = proper_counts(cells, 1);
        for (size_t n = 1; n <= (size_t)cells; n++)
            CU_ASSERT_EQUAL(number_at(fixed, n - 1, 1), naive[n].kinds[0]);
        for (size_t d = 0; d < (size_t)cells && d <= (size_t)axes; d++)
            CU_ASSERT_EQUAL(number_at(proper, d, 1), naive[cells].proper[d]);
        polya_table_free(fixed);
        polya_table_free(proper);
    }
}

/* Compares a count with factor * 2^twos * n^power / divisor. The exponents may be negative. */
static void expect_form(const char *count, long n, long factor, long twos, long power, long divisor)
{
    mpz_t sides[2];
    mpz_init_set_si(sides[0], factor);
    mpz_init_set_str(sides[1], count, 10);
    mpz_mul_si(sides[1], sides[1], divisor);
    mpz_mul_2exp(sides[twos < 0], sides[twos < 0], (unsigned long)labs(twos));
    for (long i = 0; i < labs(power); i++)
        mpz_mul_si(sides[power < 0], sides[power < 0], n);
    CU_ASSERT_EQUAL(mpz_cmp(sides[0], sides[1]), 0);
    mpz_clears(sides[0], sides[1], NULL);
}

/* OEIS A127670, A171860 (Barequet, Barequet and Rote) and A191092 (with Asinowski). */
static void the_highest_dimensions_have_their_closed_forms(void)
{
    for (long n = 3; n <= (long)by_size(13, 15, 17); n++) {
        polya_table *table = proper_counts((int)n, 1 + (int)random_below(2));
        const long quintic = ((((12 * n - 104) * n + 360) * n - 679) * n + 1122) * n - 1560;
        expect_form(polya_table_text(table, (size_t)n - 1, 1), n, 1, n - 1, n - 3, 1);
        expect_form(polya_table_text(table, (size_t)n - 2, 1), n, (n - 2) * (2 * n * n - 6 * n + 9),
                    n - 3, n - 5, 1);
        expect_form(polya_table_text(table, (size_t)n - 3, 1), n, (n - 3) * quintic, n - 6, n - 7,
                    3);
        polya_table_free(table);
    }
}

/* Up to five dimensions have another search. Above, a count leaves out what spans more axes. */
static void the_proper_counts_give_every_dimension(void)
{
    const int cells = (int)by_size(13, 15, 17);
    const unsigned long dimensions[] = {
        2, 3, 4, 5, 6, 7 + random_below(11), POLYA_MAX_POLYCUBE_DIMENSION};
    polya_table *proper = proper_counts(cells, 1);
    mpz_t left, term, choices;
    mpz_inits(left, term, choices, NULL);
    for (size_t i = 0; i < LENGTH(dimensions); i++) {
        polya_table *fixed =
            ask(ctx, "'cells': %d, 'dimension': %lu, 'kind': 'fixed'", cells, dimensions[i]);
        mpz_set_str(left, polya_table_answer(fixed), 10);
        for (size_t d = 0; d < (size_t)cells; d++) {
            mpz_set_str(term, polya_table_text(proper, d, 1), 10);
            mpz_bin_uiui(choices, dimensions[i], d);
            mpz_submul(left, term, choices);
        }
        CU_ASSERT_EQUAL(mpz_sgn(left), 0);
        polya_table_free(fixed);
    }
    mpz_clears(left, term, choices, NULL);
    polya_table_free(proper);
}

/* With the widths of the limit too, on some of its tasks. */
static void contraction_agrees_with_the_sweep(void)
{
    for (uint32_t cells = 13; cells <= by_size(13, 19, 19); cells += 6) {
        plan work = {0};
        REQUIRE(spanning_add_stage(&work, cells, 18, false));
        const stage *tasks = &work.stages[0];
        const uint64_t count = cells == 13 ? tasks->task_count : by_size(0, 2, 20);
        const uint64_t first = random_below(tasks->task_count - count + 1);
        json_t *totals[2];
        for (size_t is_contracted = 0; is_contracted < 2; is_contracted++) {
            sweep_level *levels = ((spanning_tables *)pool_tables(tasks))->sweep.levels;
            for (size_t size = 0; is_contracted && size <= MOST_SPANNING_BLACKS; size++)
                levels[size].most_shared = 0;
            sums total = {0};
            run_tasks(ctx, &total, tasks, first, count);
            totals[is_contracted] = sums_to_json(&total);
            sums_clear(&total);
        }
        CU_ASSERT(json_object_size(totals[0]) > 0 && json_equal(totals[0], totals[1]));
        json_decref(totals[0]);
        json_decref(totals[1]);
        plan_clear(&work);
    }
}

/* The largest skeletons that span many axes, as cores and as leaves; and the kernel's own alarm. */
static void a_wrong_sum_gives_no_table(void)
{
    static const char *const keys[] = {"span 05 07 05", "span 12 08 04"};
    for (size_t i = 0; i < LENGTH(keys); i++)
        EXPECT_FAILURE(reduce_with_error(keys[i], 1, "'cells': 13, 'table': 'by_dimension'"),
                       POLYA_ECHECK, "balance check failed");
    EXPECT_FAILURE(reduce_with_error("inexact weights", 1, "'cells': 9, 'dimension': 7"),
                   POLYA_ECHECK, "did not divide");
}

static void the_corpus_is_reproduced(void)
{
    static const char *const sequences[] = {"A151831", "A151832", "A151833", "A151834", "A151835"};
    for (size_t i = 0; i < LENGTH(sequences); i++) {
        polya_table *table = ask(ctx, "'cells': 15, 'dimension': %zu", 5 + i);
        CU_ASSERT(compare_with_corpus(table, 1, sequences[i], 0) >= 14);
        polya_table_free(table);
    }
}

/* OEIS A195739. */
static void the_proper_counts_of_9_cells_are_as_published(void)
{
    static const uint64_t published[] = {0,         1,         9908,      1123143,  20762073,
                                         125055400, 313921008, 343901376, 136048896};
    polya_table *table = proper_counts(LENGTH(published), 1);
    for (size_t d = 0; d < LENGTH(published); d++)
        CU_ASSERT_EQUAL(number_at(table, d, 1), published[d]);
    polya_table_free(table);
}

SUITE(TEST(high_dimensions_agree_with_brute_force),
      TEST(the_highest_dimensions_have_their_closed_forms),
      TEST(the_proper_counts_give_every_dimension), TEST(contraction_agrees_with_the_sweep),
      TEST(a_wrong_sum_gives_no_table), TEST(the_corpus_is_reproduced),
      TEST(the_proper_counts_of_9_cells_are_as_published));
