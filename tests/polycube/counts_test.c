/* Time: 17 s */
#include "job/job.h"
#include "job/store/ledger_file.h"
#include "polycube/naive_polycubes.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { KINDS = 4, PUBLISHED_CELLS = 15 };

/* OEIS A001931, A000162, A038119 and A007743. */
static const uint64_t PUBLISHED[KINDS][PUBLISHED_CELLS] = {
    {1, 3, 15, 86, 534, 3481, 23502, 162913, 1152870, 8294738, 60494549, 446205905, 3322769321,
     24946773111, 188625900446},
    {1, 1, 2, 8, 29, 166, 1023, 6922, 48311, 346543, 2522522, 18598427, 138462649, 1039496297,
     7859514470},
    {1, 1, 2, 7, 23, 112, 607, 3811, 25413, 178083, 1279537, 9371094, 69513546, 520878101,
     3934285874},
    {1, 1, 2, 6, 17, 58, 191, 700, 2515, 9623, 36552, 143761, 564443, 2259905, 9057278}};

static uint64_t cell_value(const polya_table *table, size_t n, size_t kind)
{
    return strtoull(polya_table_text(table, n - 1, 1 + kind), NULL, 10);
}

static polya_table *count_all(polya_context *with, uint32_t cells, const char *method,
                              uint32_t split)
{
    polya_job *job = NULL;
    polya_table *table = NULL;
    REQUIRE_OK(polya_polycube_job_new(with, &job, cells));
    REQUIRE_OK(polya_job_set_method(with, job, method));
    REQUIRE_OK(polya_job_set_split(with, job, split));
    REQUIRE_OK(polya_job_run(with, &table, job));
    polya_job_free(job);
    REQUIRE(polya_table_rows(table) == cells);
    return table;
}

static void expect_published(polya_context *with, uint32_t cells, const char *method,
                             uint32_t split)
{
    polya_table *table = count_all(with, cells, method, split);
    for (size_t n = 1; n <= cells; n++)
        for (size_t kind = 0; kind < KINDS; kind++)
            CU_ASSERT_EQUAL(cell_value(table, n, kind), PUBLISHED[kind][n - 1]);
    polya_table_free(table);
}

/* Each size has a plan of its own. */
static void every_size_and_split_matches_the_published_counts(void)
{
    for (uint32_t split = 1; split <= 2; split++) {
        for (uint32_t cells = 1; cells <= PUBLISHED_CELLS; cells++)
            expect_published(ctx, cells, "checkerboard", split);
        for (uint32_t cells = 1; cells <= by_size(9, 11, 11); cells++)
            expect_published(ctx, cells, "frontier", split);
    }
}

static void both_methods_agree_with_brute_force(void)
{
    uint64_t naive[NAIVE_MAX_CELLS + 1][KINDS];
    naive_polycube_counts(naive);
    for (int is_frontier = 0; is_frontier < 2; is_frontier++) {
        polya_table *table =
            count_all(ctx, NAIVE_MAX_CELLS, is_frontier ? "frontier" : "checkerboard", 1);
        for (size_t n = 1; n <= NAIVE_MAX_CELLS; n++)
            for (size_t kind = 0; kind < KINDS; kind++)
                CU_ASSERT_EQUAL(cell_value(table, n, kind), naive[n][kind]);
        polya_table_free(table);
    }
}

static void each_kind_is_counted_alone(void)
{
    mpz_t count;
    mpz_init(count);
    for (polya_polycube_kind kind = 0; kind <= POLYA_POLYCUBE_ACHIRAL; kind++) {
        for (uint32_t cells = 1; cells <= 12; cells += 1 + (uint32_t)random_below(4)) {
            REQUIRE_OK(polya_polycube_count(ctx, count, cells, kind));
            CU_ASSERT_EQUAL(mpz_get_ui(count), PUBLISHED[kind][cells - 1]);
        }
    }
    REQUIRE_OK(polya_polycube_count(ctx, count, 12, POLYA_POLYCUBE_CHIRAL));
    CU_ASSERT_EQUAL(mpz_get_ui(count), 9227333); /* OEIS A371397. */
    mpz_clear(count);
}

/* Launches of a microsecond put down and take up every task again and again. */
static void gpu_launch_shapes_give_the_same_counts(void)
{
    const launch_tuning shapes[] = {{64, 1e-6, NULL}, {448, 0, NULL}, {0, 1e-6, NULL}};
    for (size_t i = 0; i < LENGTH(shapes); i++) {
        /* PoCL builds a kernel anew for each size of work-group. */
        polya_context *variant = new_variant(shapes[i]);
        variant->tuning.options = shapes[i].workers > 0 ? VARIANT("") : NULL;
        expect_published(variant, (uint32_t)by_size(12, 14, 14), "checkerboard", 1);
        expect_published(variant, 9, "frontier", 1);
        polya_context_free(variant);
    }
}

static void kernel_variants_give_the_same_counts(void)
{
    const launch_tuning variants[] = {{256, 1e-4, VARIANT("-DGPU_VARIANT -DHASH_MASK=0")},
                                      {0, 0, VARIANT("-DWITHOUT_AVX512")},
                                      {0, 0, VARIANT("-DWITHOUT_AVX2")}};
    for (size_t i = 0; i < LENGTH(variants); i++) {
        polya_context *variant = new_variant(variants[i]);
        expect_published(variant, (uint32_t)by_size(12, PUBLISHED_CELLS, PUBLISHED_CELLS),
                         "checkerboard", 1);
        if (i == 0)
            expect_published(variant, 9, "frontier", 1);
        polya_context_free(variant);
    }
}

/* Released jobs still run the first plan's kernels, in all their forms. */
static void the_first_plan_gives_the_same_counts(void)
{
    const char *const options[] = {NULL, VARIANT("-DGPU_VARIANT -DWIDEST_FRONT=3 -DMOST_TERMS=4")};
    for (size_t i = 0; i < LENGTH(options); i++) {
        polya_context *variant = new_variant((launch_tuning){.options = options[i]});
        polya_job *job = NULL;
        polya_table *table = NULL;
        REQUIRE_OK(polya_polycube_job_new(variant, &job, PUBLISHED_CELLS));
        REQUIRE_OK(polya_job_set_plan(variant, job, 1));
        REQUIRE_OK(polya_job_run(variant, &table, job));
        for (size_t kind = 0; kind < KINDS; kind++)
            CU_ASSERT_EQUAL(cell_value(table, PUBLISHED_CELLS, kind),
                            PUBLISHED[kind][PUBLISHED_CELLS - 1]);
        polya_table_free(table);
        polya_job_free(job);
        polya_context_free(variant);
    }
}

/* The four symmetric terms of the one-sided count of 16 cells. */
static void the_rotation_classes_match_one_by_one(void)
{
    static const struct {
        const char *name;
        unsigned long count;
    } classes[] = {{"face-half-turn", 1504619},
                   {"face-quarter-turn", 277},
                   {"edge-half-turn", 654885},
                   {"vertex-third-turn", 1992}};
    const path_name path = scratch_path("part");
    polya_job *job = NULL;
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 16));
    REQUIRE_OK(polya_job_run_shard(ctx, job, path.text));
    ledger part;
    ledger_role role = LEDGER_PART;
    REQUIRE_OK(ledger_read(&ctx->why, &part, &role, path.text));
    mpz_t count;
    mpz_init(count);
    for (size_t i = 0; i < LENGTH(classes); i++) {
        sums_get(count, &part.total, "%s 16", classes[i].name);
        CU_ASSERT_EQUAL(mpz_get_ui(count), classes[i].count);
    }
    mpz_clear(count);
    ledger_clear(&part);
    polya_job_free(job);
}

static void sizes_out_of_range_are_refused(void)
{
    polya_job *job = NULL;
    polya_table *table = NULL;
    EXPECT_FAILURE(polya_polycube_job_new(ctx, &job, 0), POLYA_EINPUT, "from 1 to 31");
    EXPECT_FAILURE(polya_polycube_job_new(ctx, &job, 32), POLYA_ELIMIT, "from 1 to 31");
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 1));
    REQUIRE_OK(polya_polycube_job_set_cells(ctx, job, 32));
    EXPECT_FAILURE(polya_job_run(ctx, &table, job), POLYA_ELIMIT, "from 1 to 31");
    polya_job_free(job);
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 21));
    EXPECT_FAILURE(polya_job_set_method(ctx, job, "guess"), POLYA_EINPUT, "checkerboard, frontier");
    EXPECT_FAILURE(polya_pattern_job_set_transpose(ctx, job, false), POLYA_EINPUT, "no option");
    REQUIRE_OK(polya_job_set_method(ctx, job, "frontier"));
    EXPECT_FAILURE(polya_job_run(ctx, &table, job), POLYA_ELIMIT, "from 1 to 20");
    polya_job_free(job);
}

static void the_corpus_is_reproduced_to_19_cells(void)
{
    static const char *const sequences[KINDS] = {"A001931", "A000162", "A038119", "A007743"};
    enum { CELLS = 19 };
    FILE *file = open_corpus("polycubes/published.tsv");
    polya_table *table = count_all(ctx, CELLS, "checkerboard", 1);
    char line[LINE_SIZE];
    char *fields[MAX_FIELDS];
    size_t compared = 0;
    while (read_fields(file, line, fields) == 3) {
        const size_t n = strtoul(fields[1], NULL, 10);
        for (size_t kind = 0; kind < KINDS && n <= CELLS; kind++) {
            if (strcmp(fields[0], sequences[kind]) == 0) {
                EXPECT_TEXT(polya_table_text(table, n - 1, 1 + kind), fields[2]);
                compared++;
            }
        }
    }
    CU_ASSERT_EQUAL(compared, (size_t)KINDS * CELLS);
    polya_table_free(table);
    fclose(file);
}

SUITE(TEST(every_size_and_split_matches_the_published_counts),
      TEST(both_methods_agree_with_brute_force), TEST(each_kind_is_counted_alone),
      TEST(gpu_launch_shapes_give_the_same_counts), TEST(kernel_variants_give_the_same_counts),
      TEST(the_first_plan_gives_the_same_counts), TEST(the_rotation_classes_match_one_by_one),
      TEST(sizes_out_of_range_are_refused), TEST(the_corpus_is_reproduced_to_19_cells));
