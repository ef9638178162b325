/* A GPU's walk of the tree against a CPU's, which constraints_test.c checks by brute force. */
/* Time: 3 s */
#include "support/harness.h"

#include <string.h>

typedef struct {
    uint32_t grid[4];
    const char *symmetry;
    const uint32_t *map;
    uint32_t clues;       /* 0 for any number. */
    uint32_t extra_clues; /* That a pattern may have. */
    bool bars_full_units, needs_validity;
} question;

static polya_job *new_job(const question *asked)
{
    const uint32_t *grid = asked->grid;
    polya_job *job = NULL;
    REQUIRE_OK(polya_pattern_job_new(ctx, &job, grid[0], grid[1], grid[2], grid[3]));
    REQUIRE_OK(polya_pattern_job_set_no_full_unit(ctx, job, asked->bars_full_units));
    REQUIRE_OK(polya_pattern_job_set_valid(ctx, job, asked->needs_validity));
    if (asked->clues > 0)
        REQUIRE_OK(polya_pattern_job_set_clue_range(ctx, job, asked->clues,
                                                    asked->clues + asked->extra_clues));
    if (asked->symmetry)
        REQUIRE_OK(polya_pattern_job_set_symmetry(ctx, job, asked->symmetry));
    if (asked->map)
        REQUIRE_OK(polya_pattern_job_set_map(ctx, job, asked->map, (size_t)grid[0] * grid[2]));
    return job;
}

static void compare_lists(polya_context *variant, const polya_job *job, size_t cells)
{
    polya_pattern_list *lists[2] = {NULL, NULL};
    REQUIRE_OK(polya_pattern_list_open(ctx, &lists[0], job));
    REQUIRE(polya_pattern_list_open(variant, &lists[1], job) == POLYA_OK);
    const uint8_t *wanted = NULL;
    size_t length = 0;
    do {
        const uint8_t *got = NULL;
        REQUIRE_OK(polya_pattern_list_next(ctx, &wanted, lists[0]));
        REQUIRE(polya_pattern_list_next(variant, &got, lists[1]) == POLYA_OK);
        REQUIRE(wanted ? got && memcmp(got, wanted, cells) == 0 : !got);
        length += wanted != NULL;
    } while (wanted);
    CU_ASSERT(length > 1);
    polya_pattern_list_free(lists[0]);
    polya_pattern_list_free(lists[1]);
}

static void compare_counts(polya_context *variant, polya_job *job)
{
    polya_table *wanted = NULL;
    polya_table *got = NULL;
    REQUIRE_OK(polya_job_set_method(ctx, job, "orderly"));
    REQUIRE_OK(polya_pattern_job_set_table(ctx, job, POLYA_PATTERNS_BY_CLUES));
    REQUIRE_OK(polya_job_run(ctx, &wanted, job));
    REQUIRE(polya_job_run(variant, &got, job) == POLYA_OK);
    REQUIRE(polya_table_rows(got) == polya_table_rows(wanted));
    for (size_t row = 0; row < polya_table_rows(wanted); row++)
        EXPECT_TEXT(polya_table_text(got, row, 1), polya_table_text(wanted, row, 1));
    polya_table_free(got);
    polya_table_free(wanted);
}

/* Launches are short, so that tasks outlast them. */
static void lists_and_counts_agree(void)
{
    const question questions[] = {
        {{2, 2, 2, 2}, .bars_full_units = true},
        {{1, 4, 1, 4}, .clues = 7},
        {{1, 2, 4, 2}, .clues = 0},
        {{3, 3, 3, 3}, .clues = 4},
        {{2, 2, 2, 2}, .clues = 3, .extra_clues = 4},
        {{1, 3, 3, 3}, .map = (const uint32_t[]){0, 1, 3}, .needs_validity = true},
        {{2, 2, 2, 2}, .symmetry = "diagonal"},
        {{2, 3, 3, 2}, .clues = 6, .symmetry = "rotation-180", .bars_full_units = true},
    };
    polya_context *variant = new_variant((launch_tuning){128, 0.002, VARIANT("-DGPU_VARIANT")});
    for (const question *asked = questions; asked < questions + LENGTH(questions); asked++) {
        const uint32_t *grid = asked->grid;
        polya_job *job = new_job(asked);
        compare_lists(variant, job, (size_t)grid[0] * grid[1] * grid[2] * grid[3]);
        compare_counts(variant, job);
        polya_job_free(job);
    }
    polya_context_free(variant);
}

SUITE(TEST(lists_and_counts_agree));
