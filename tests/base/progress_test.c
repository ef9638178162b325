/* Progress over several parts never falls, and ends once.
 * Time: 2 s */
#include "base/progress.h"
#include "support/harness.h"

typedef struct {
    double last;
    unsigned reports, falls, ends;
} trace;

static void follow(void *user, double fraction, double seconds_left)
{
    (void)seconds_left;
    trace *seen = user;
    seen->reports++;
    seen->falls += fraction < seen->last;
    seen->ends += fraction >= 1;
    seen->last = fraction;
}

static void expect_steady(const trace *seen)
{
    CU_ASSERT(seen->reports > 1);
    CU_ASSERT_EQUAL(seen->falls, 0);
    CU_ASSERT_EQUAL(seen->ends, 1);
    CU_ASSERT(seen->last == 1);
}

static void report_at_random(unsigned depth)
{
    whole_progress progress;
    progress_open(&progress, ctx);
    for (uint64_t parts = 2 + random_below(4); parts > 0; parts--) {
        progress_next_part(&progress, (double)random_below(5) / 4);
        if (depth > 0)
            report_at_random(depth - 1);
        context_report_progress(ctx, (double)random_below(5) / 4, 1);
    }
    progress_close(&progress, true);
}

static void any_parts_give_a_steady_whole(void)
{
    for (int trial = 0; trial < 200; trial++) {
        trace seen = {0};
        polya_context_on_progress(ctx, follow, &seen);
        report_at_random(2);
        expect_steady(&seen);
    }
}

static void a_part_fills_its_share(void)
{
    trace seen = {0};
    polya_context_on_progress(ctx, follow, &seen);
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, 0.5);
    context_report_progress(ctx, 0.5, 1);
    CU_ASSERT(seen.last == 0.25);
    progress_next_part(&progress, 0.5);
    context_report_progress(ctx, 1, 0);
    CU_ASSERT(seen.last == 0.75);
    progress_close(&progress, false);
    CU_ASSERT_EQUAL(seen.ends, 0);
}

static void estimates_checks_and_verifications_end_once(void)
{
    trace seen[3] = {{0}};
    polya_table *tables[3] = {NULL};
    polya_context_on_progress(ctx, follow, &seen[0]);
    REQUIRE_OK(polya_soma_estimate(ctx, &tables[0], "VLT", 0.003, 1));

    polya_job *job = NULL;
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 7));
    polya_job_set_double_check(job, true);
    polya_context_on_progress(ctx, follow, &seen[1]);
    REQUIRE_OK(polya_job_run(ctx, &tables[1], job));
    polya_job_free(job);

    polya_context_on_progress(ctx, follow, &seen[2]);
    REQUIRE_OK(polya_verify(ctx, &tables[2],
                            (const char *const[]){"packings-soma-cube", "packings-pentomino-6x10"},
                            2, false));
    for (size_t i = 0; i < LENGTH(seen); i++) {
        expect_steady(&seen[i]);
        polya_table_free(tables[i]);
    }
}

static void counting_a_list_ahead_is_no_progress(void)
{
    trace seen = {0};
    polya_job *job = NULL;
    polya_shapes *shapes = NULL;
    polya_context_on_progress(ctx, follow, &seen);
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, 7));
    REQUIRE_OK(polya_shapes_list(ctx, &shapes, job));
    CU_ASSERT(seen.reports > 0 && seen.last == 0);
    polya_shapes_free(shapes);
    polya_job_free(job);
}

SUITE(TEST(counting_a_list_ahead_is_no_progress), TEST(any_parts_give_a_steady_whole),
      TEST(a_part_fills_its_share), TEST(estimates_checks_and_verifications_end_once));
