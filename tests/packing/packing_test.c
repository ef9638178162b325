/* Time: 4 s */
#include "cover/team_variant.h"
#include "packing/random_puzzles.h"
#include "packing/solutions.h"

#include <stdlib.h>
#include <string.h>

/* Frees the job. */
static uint64_t answer_of(polya_context *on, polya_job *job, bool checks)
{
    polya_table *result = NULL;
    polya_job_set_double_check(job, checks);
    if (polya_job_run(on, &result, job) != POLYA_OK)
        end_test(polya_context_error(on), __FILE__, __LINE__);
    const uint64_t count = strtoull(polya_table_answer(result), NULL, 10);
    polya_table_free(result);
    polya_job_free(job);
    return count;
}

static uint64_t counted(polya_context *on, const polya_puzzle *puzzle, polya_up_to up_to,
                        bool checks)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, up_to));
    return answer_of(on, job, checks);
}

static uint64_t listed(const polya_puzzle *puzzle, polya_up_to up_to)
{
    polya_packings *packings = NULL;
    REQUIRE_OK(polya_packings_open(ctx, &packings, puzzle, up_to));
    FILE *nowhere = fopen("/dev/null", "w");
    uint64_t count = 0;
    REQUIRE_OK(polya_packings_write(ctx, &count, nowhere, "nowhere", packings, UINT64_MAX));
    fclose(nowhere);
    polya_packings_free(packings);
    return count;
}

static uint64_t exported(const polya_puzzle *puzzle)
{
    FILE *file = fopen(scratch_path("dlx").text, "w");
    REQUIRE_OK(polya_puzzle_write_dlx(ctx, file, "dlx", puzzle));
    fclose(file);
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    REQUIRE_OK(polya_cover_read(ctx, &cover, scratch_path("dlx").text));
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    polya_cover_free(cover);
    return answer_of(ctx, job, false);
}

static uint64_t counted_by(polya_context *on, const polya_puzzle *puzzle, polya_up_to up_to,
                           const char *method)
{
    polya_job *job = NULL;
    REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, up_to));
    REQUIRE_OK(polya_job_set_method(ctx, job, method));
    return answer_of(on, job, false);
}

static uint64_t counted_to(const polya_puzzle *puzzle, polya_up_to up_to, uint64_t limit)
{
    uint64_t count = 0;
    uint64_t found = 0;
    REQUIRE_OK(polya_packings_count_to(ctx, &count, puzzle, up_to, limit));
    REQUIRE_OK(packings_count_found(ctx, &found, puzzle, up_to, limit));
    CU_ASSERT_EQUAL(count, found);
    return count;
}

static uint64_t counted_from_json(const polya_puzzle *puzzle, polya_up_to up_to)
{
    polya_job *job = NULL;
    char *json = NULL;
    REQUIRE_OK(polya_packing_job_new(ctx, &job, puzzle, up_to));
    REQUIRE_OK(polya_job_to_json(ctx, &json, job));
    polya_job_free(job);
    REQUIRE_OK(polya_job_from_json(ctx, &job, json));
    free(json);
    return answer_of(ctx, job, false);
}

static void compare_with_brute_force(polya_context *teams, const polya_puzzle *puzzle,
                                     const uint64_t *wanted)
{
    for (polya_up_to up_to = 0; up_to <= POLYA_UP_TO_ROTATION_REFLECTION; up_to++) {
        CU_ASSERT_EQUAL(counted_by(ctx, puzzle, up_to, "placements"), wanted[up_to]);
        CU_ASSERT_EQUAL(counted_by(ctx, puzzle, up_to, "cover"), wanted[up_to]);
        CU_ASSERT_EQUAL(listed(puzzle, up_to), wanted[up_to]);
    }
    const polya_up_to some = (polya_up_to)random_below(3);
    const uint64_t limit = random_below(2 * wanted[some] + 1) + 1;
    CU_ASSERT_EQUAL(counted_to(puzzle, some, limit), smaller(limit, wanted[some]));
    CU_ASSERT_EQUAL(counted_from_json(puzzle, some), wanted[some]);
    CU_ASSERT_EQUAL(counted_by(teams, puzzle, some, "placements"), wanted[some]);
    CU_ASSERT_EQUAL(counted_by(ctx, puzzle, some, "pruned"), wanted[some]);
    CU_ASSERT_EQUAL(exported(puzzle), wanted[0]);
}

static void the_methods_the_list_and_the_export_agree_with_brute_force(void)
{
    enum { MOST_PACKINGS = 5000 };
    polya_context *teams = new_variant(TEAM_VARIANT);
    uint64_t with_mirrors = 0;
    for (uint64_t solvable = 0; solvable < by_size(20, 60, 600) || with_mirrors == 0;) {
        const naive_puzzle plain = random_ruled_puzzle();
        polya_puzzle *puzzle = puzzle_from_naive(&plain);
        uint64_t wanted[3];
        naive_packing_counts(wanted, &plain);
        char *reason = NULL;
        REQUIRE_OK(polya_puzzle_find_obstacle(ctx, &reason, puzzle));
        CU_ASSERT(!reason || wanted[0] == 0);
        if (!reason && wanted[0] <= MOST_PACKINGS) {
            solvable += wanted[0] > 0;
            with_mirrors += wanted[2] < wanted[1];
            compare_with_brute_force(teams, puzzle, wanted);
        }
        free(reason);
        polya_puzzle_free(puzzle);
    }
    polya_context_free(teams);
}

/* Rods of 16 cells tile a 16x16 square in 2 ways. Dominoes tile a strip in a Fibonacci number. */
static void large_figures_and_the_gpu_variant_are_right(void)
{
    polya_context *variant = new_variant(TEAM_VARIANT);
    static const struct {
        uint32_t rod, columns, rows;

    } cases[] = {{16, 16, 16}, {32, 32, 32}, {2, 2, 20}, {8, 8, 40}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        int32_t rod[32][3] = {{0}};
        for (int32_t j = 0; j < 32; j++)
            rod[j][0] = j;
        /* A strip as wide as the rod ends in one rod across, or in a square of them along. */
        uint64_t strips[41] = {1};
        for (uint32_t rows = 1; rows <= cases[i].rows; rows++)
            strips[rows] =
                strips[rows - 1] + (rows >= cases[i].rod ? strips[rows - cases[i].rod] : 0);
        const uint32_t copies = cases[i].columns * cases[i].rows / cases[i].rod;
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_add_piece(ctx, puzzle, 'I', rod[0], cases[i].rod, copies, copies));
        REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, cases[i].columns, cases[i].rows, 1));
        CU_ASSERT_EQUAL(counted(ctx, puzzle, POLYA_UP_TO_NONE, true), strips[cases[i].rows]);
        CU_ASSERT_EQUAL(counted(variant, puzzle, POLYA_UP_TO_ROTATION, false),
                        listed(puzzle, POLYA_UP_TO_ROTATION));
        polya_puzzle_free(puzzle);
    }
    polya_context_free(variant);
}

static void the_corpus_of_figures_is_reproduced(void)
{
    enum { FIRST_COUNT = 4 };
    FILE *file = open_corpus("packing/figure_counts.tsv");
    char line[LINE_SIZE];
    char *fields[MAX_FIELDS];
    size_t compared = 0;
    for (read_fields(file, line, fields); read_fields(file, line, fields) > FIRST_COUNT + 2;
         compared++) {
        path_name path;
        snprintf(path.text, sizeof path.text, "%s/packing/figures/%s", getenv("POLYA_CORPUS"),
                 fields[0]);
        polya_puzzle *puzzle = NULL;
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_read_figure(ctx, puzzle, path.text, 0));
        for (polya_up_to up_to = 0; up_to <= POLYA_UP_TO_ROTATION_REFLECTION; up_to++)
            CU_ASSERT_EQUAL(counted(ctx, puzzle, up_to, true),
                            strtoull(fields[FIRST_COUNT + up_to], NULL, 10));
        polya_puzzle_free(puzzle);
    }
    CU_ASSERT(compared > 0);
    fclose(file);
}

SUITE(TEST(the_methods_the_list_and_the_export_agree_with_brute_force),
      TEST(large_figures_and_the_gpu_variant_are_right), TEST(the_corpus_of_figures_is_reproduced));
