/* Animals in other dimensions, on bcc and on diamond. */
/* Time: 20 s */
#include "job/job.h"
#include "job/launch/pool.h"
#include "polycube/checkerboard/fixed_stage.h"
#include "polycube/naive_animals.h"
#include "polycube/questions.h"
#include "support/stages.h"

#include "polycube/checkerboard/fixed_layout.h"

#include <stdlib.h>

enum { KINDS = 4 };

static const struct {
    const char *field;
    naive_lattice points;
    int axes, naive_cells, quick_cells, limit;
    const char *sequences[3]; /* Fixed, one-sided and free. */
} LATTICES[] = {
    {"'dimension': 2", ALL_POINTS, 2, 11, 22, 31, {"A001168", "A000988", "A000105"}},
    {"'dimension': 4", ALL_POINTS, 4, 6, 13, 25, {"A151830", "A255487", "A068870"}},
    {"'lattice': 'bcc'", BODY_CENTERED_POINTS, 3, 7, 16, 25, {"A039741", "A038170", "A038171"}},
    {"'lattice': 'diamond'", DIAMOND_POINTS, 3, 10, 19, 31, {NULL, "A038168", "A038169"}},
};

static void expect_same_rows(const polya_table *table, const polya_table *longer)
{
    for (size_t row = 0; row < polya_table_rows(table); row++)
        for (size_t column = 0; column < polya_table_columns(table); column++)
            EXPECT_TEXT(polya_table_text(table, row, column),
                        polya_table_text(longer, row, column));
}

/* Up to nine cells, the wider lattices have smaller skeletons than any other count. */
static void the_smallest_plans_agree_with_larger_ones(void)
{
    static const char *const fields[] = {"'dimension': 4", "'dimension': 5", "'lattice': 'bcc'"};
    for (size_t i = 0; i < LENGTH(fields); i++) {
        polya_table *larger = ask(ctx, "'cells': 10, 'kind': 'fixed', %s", fields[i]);
        for (int split = 1; split <= 2; split++) {
            polya_table *table =
                ask(ctx, "'cells': 9, 'kind': 'fixed', 'split': %d, %s", split, fields[i]);
            expect_same_rows(table, larger);
            polya_table_free(table);
        }
        polya_table_free(larger);
    }
}

static void every_lattice_agrees_with_brute_force(void)
{
    for (size_t i = 0; i < LENGTH(LATTICES); i++) {
        const int cells = LATTICES[i].naive_cells + (int)by_size(0, 1, 2) - 1;
        naive_animal_counts naive[NAIVE_MOST_ANIMAL_CELLS + 1];
        naive_animals(naive, LATTICES[i].points, LATTICES[i].axes, cells);
        polya_table *table = ask(ctx, "'cells': %d, %s", cells, LATTICES[i].field);
        for (size_t n = 1; n <= (size_t)cells; n++)
            for (size_t kind = 0; kind < KINDS; kind++)
                CU_ASSERT_EQUAL(number_at(table, n - 1, 1 + kind), naive[n].kinds[kind]);
        polya_table_free(table);
    }
}

/* Each size has a plan of its own, and prunes by its own room. */
static void sizes_splits_and_single_kinds_agree(void)
{
    static const char *const kinds[] = {"fixed", "one_sided", "free", "achiral", "chiral"};
    for (size_t i = 0; i < LENGTH(LATTICES); i++) {
        const int most = LATTICES[i].quick_cells - (int)by_size(3, 0, 0);
        polya_table *whole = ask(ctx, "'cells': %d, %s", most, LATTICES[i].field);
        for (int cells = most; cells > 0; cells -= 1 + (int)random_below(by_size(12, 6, 1))) {
            polya_table *table = ask(ctx, "'cells': %d, %s, 'split': %d", cells, LATTICES[i].field,
                                     cells == most ? 2 : 1 + (int)random_below(2));
            expect_same_rows(table, whole);
            polya_table_free(table);
        }
        for (size_t kind = 0; kind < LENGTH(kinds); kind += by_size(4, 1, 1)) {
            const size_t row = random_below(10);
            polya_table *table =
                ask(ctx, "'cells': %zu, %s, 'kind': '%s'", row + 1, LATTICES[i].field, kinds[kind]);
            CU_ASSERT_EQUAL(number_at(table, row, 1),
                            kind < KINDS ? number_at(whole, row, 1 + kind)
                                         : number_at(whole, row, 2) - number_at(whole, row, 3));
            polya_table_free(table);
        }
        polya_table_free(whole);
    }
}

static void the_rows_by_color_add_up_to_twice_the_fixed_count(void)
{
    enum { CELLS = 9 };
    for (size_t i = 0; i <= LENGTH(LATTICES); i++) {
        const char *field = i < LENGTH(LATTICES) ? LATTICES[i].field : "'dimension': 6";
        polya_table *colors = ask(ctx, "'cells': %d, %s, 'table': 'by_color'", CELLS, field);
        polya_table *fixed = ask(ctx, "'cells': %d, %s, 'kind': 'fixed'", CELLS, field);
        uint64_t by_size[CELLS + 1] = {0};
        for (size_t row = 0; row < polya_table_rows(colors); row++)
            by_size[number_at(colors, row, 0) + number_at(colors, row, 1)] +=
                number_at(colors, row, 2);
        for (size_t n = 1; n <= CELLS; n++)
            CU_ASSERT_EQUAL(by_size[n], 2 * number_at(fixed, n - 1, 1));
        polya_table_free(colors);
        polya_table_free(fixed);
    }
}

static void kernel_variants_give_the_same_counts(void)
{
    const launch_tuning variants[] = {{256, 1e-4, VARIANT("-DGPU_VARIANT -DHASH_MASK=0")},
                                      {0, 0, VARIANT("-DWITHOUT_AVX512")},
                                      {0, 0, VARIANT("-DWITHOUT_AVX2")}};
    for (size_t v = 0; v < LENGTH(variants) && v < by_size(1, 1, SIZE_MAX); v++) {
        polya_context *variant = new_variant(variants[v]);
        for (size_t i = by_size(LENGTH(LATTICES) - 1, 0, 0); i <= LENGTH(LATTICES); i++) {
            const char *field =
                i < LENGTH(LATTICES) ? LATTICES[i].field : "'table': 'by_dimension'";
            polya_table *usual = ask(ctx, "'cells': 10, %s", field);
            polya_table *varied = ask(variant, "'cells': 10, %s", field);
            expect_same_rows(varied, usual);
            polya_table_free(usual);
            polya_table_free(varied);
        }
        polya_context_free(variant);
    }
}

static void the_corpus_is_reproduced(void)
{
    for (size_t i = 0; i < LENGTH(LATTICES); i++) {
        polya_table *table =
            ask(ctx, "'cells': %d, %s", LATTICES[i].quick_cells, LATTICES[i].field);
        for (size_t kind = 0; kind < LENGTH(LATTICES[i].sequences); kind++)
            if (LATTICES[i].sequences[kind])
                CU_ASSERT(compare_with_corpus(table, 1 + kind, LATTICES[i].sequences[kind], 0) >=
                          11);
        polya_table_free(table);
    }
    polya_table *fixed = ask(ctx, "'cells': 16, 'dimension': 4, 'kind': 'fixed'");
    polya_table *chiral = ask(ctx, "'cells': 17, 'kind': 'chiral'");
    CU_ASSERT_EQUAL(compare_with_corpus(fixed, 1, "A151830", 0), 16);
    CU_ASSERT_EQUAL(compare_with_corpus(chiral, 1, "A371397", 0), 17);
    polya_table_free(fixed);
    polya_table_free(chiral);
}

/* Eden's bound on the fixed animals of n cells with z neighbours each, of one kind of root. */
static void bound_animals(mpz_t bound, unsigned long z, unsigned long n)
{
    mpz_bin_uiui(bound, (z - 1) * (n - 1) + 1, n - 1);
}

/* A row of sums has 128 bits, and holds both colourings of its shapes. A term has 64. */
static void sums_and_terms_fit_up_to_each_limit(void)
{
    mpz_t bound;
    mpz_init(bound);
    for (size_t i = 0; i <= by_size(0, LENGTH(LATTICES), LENGTH(LATTICES)); i++) {
        const char *field = i < LENGTH(LATTICES) ? LATTICES[i].field : "'dimension': 5";
        const unsigned long cells = i < LENGTH(LATTICES) ? (unsigned long)LATTICES[i].limit : 21;
        polya_job *job = job_for(ctx, "'cells': %lu, %s", cells, field);
        plan work;
        REQUIRE_OK(job_make_plan(ctx, &work, job->kind, job->description));
        const fixed_tables *tables = pool_tables(&work.stages[0]);
        const unsigned long z = TABLE_AT(lattice_tables, tables, lattice)->face_count;
        const uint32_t single_cell_weight = TABLE_AT(uint32_t, tables, roots)[1];
        bound_animals(bound, z, cells);
        mpz_mul_ui(bound, bound, 2UL * single_cell_weight);
        CU_ASSERT(mpz_sizeinbase(bound, 2) <= 128);
        for (unsigned long blacks = 1; blacks <= tables->largest; blacks++) {
            const unsigned long whites = (z - 1) * blacks + 1;
            mpz_bin_uiui(bound, whites, smaller(cells - blacks, whites / 2));
            CU_ASSERT(mpz_sizeinbase(bound, 2) <= 64);
        }
        plan_clear(&work);
        polya_job_free(job);

        polya_table *table = NULL;
        job = job_for(ctx, "'cells': %lu, %s", cells + 1, field);
        EXPECT_FAILURE(polya_job_run(ctx, &table, job), POLYA_ELIMIT, "cells must be from 1 to");
        polya_job_free(job);
    }
    mpz_clear(bound);
}

static void a_wrong_sum_gives_no_table(void)
{
    for (size_t i = by_size(LENGTH(LATTICES) - 1, 0, 0); i < LENGTH(LATTICES); i++) {
        char fields[LINE_SIZE];
        snprintf(fields, sizeof fields, "'cells': 10, %s", LATTICES[i].field);
        EXPECT_FAILURE(reduce_with_error("fixed 06 05", 1, fields), POLYA_ECHECK, "balance check");
        EXPECT_FAILURE(reduce_with_error("placement 00 09", 1, fields), POLYA_ECHECK, "exactness");
    }
}

SUITE(TEST(the_smallest_plans_agree_with_larger_ones), TEST(every_lattice_agrees_with_brute_force),
      TEST(sizes_splits_and_single_kinds_agree),
      TEST(the_rows_by_color_add_up_to_twice_the_fixed_count),
      TEST(kernel_variants_give_the_same_counts), TEST(the_corpus_is_reproduced),
      TEST(sums_and_terms_fit_up_to_each_limit), TEST(a_wrong_sum_gives_no_table));
