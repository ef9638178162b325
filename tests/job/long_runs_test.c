/* Checkpoints, shards, projections and double checks, for every kind of executor. */
/* Time: 15 s */
#include "job/store/ledger_file.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

typedef enum { CHECKERBOARD, FRONTIER, ELEMENTS, JOB_COUNT } sample_job;

/* OEIS A038119 for 16 and 11 cells, and Red Ed's count of clue patterns. */
static const char *const ANSWERS[JOB_COUNT] = {"29915913663", "1279537", "746186061249180790"};

static polya_job *new_job(sample_job which)
{
    polya_job *job = NULL;
    if (which == ELEMENTS) {
        REQUIRE_OK(polya_pattern_job_new(ctx, &job, 3, 3, 3, 3));
        REQUIRE_OK(polya_job_set_method(ctx, job, "elements"));
        return job;
    }
    REQUIRE_OK(polya_polycube_job_new(ctx, &job, which == FRONTIER ? 11 : 16));
    REQUIRE_OK(polya_polycube_job_set_kind(ctx, job, POLYA_POLYCUBE_FREE));
    REQUIRE_OK(polya_job_set_method(ctx, job, which == FRONTIER ? "frontier" : "auto"));
    return job;
}

static void any_number_of_shards_merges_to_the_whole(void)
{
    enum { MOST_SHARDS = 9 };
    for (sample_job which = 0; which < JOB_COUNT; which++) {
        const uint32_t count = 2 + (uint32_t)random_below(MOST_SHARDS - 1);
        path_name names[MOST_SHARDS];
        const char *paths[MOST_SHARDS];
        polya_job *job = new_job(which);
        REQUIRE_OK(polya_job_set_split(ctx, job, 1 + (uint32_t)random_below(2)));
        for (uint32_t i = 0; i < count; i++) {
            names[i] = scratch_path((char[]){(char)('a' + i), '\0'});
            paths[count - 1 - i] = names[i].text;
            polya_context_set_threads(ctx, 1 + i % 2);
            REQUIRE_OK(polya_job_set_shard(ctx, job, i, count));
            REQUIRE_OK(polya_job_run_shard(ctx, job, names[i].text));
        }
        polya_table *result = NULL;
        EXPECT_FAILURE(polya_job_run(ctx, &result, job), POLYA_EINPUT, "a shard");
        EXPECT_FAILURE(polya_merge(ctx, &result, paths, count - 1), POLYA_EINPUT, "shard 0/");
        REQUIRE_OK(polya_merge(ctx, &result, paths, count));
        EXPECT_TEXT(polya_table_answer(result), ANSWERS[which]);
        polya_table_free(result);
        polya_job_free(job);
    }
}

static void cancel_once_begun(void *user, double fraction, double seconds_left)
{
    (void)seconds_left;
    double *reached = user;
    if (fraction > 0 && fraction < 1) {
        *reached = fraction;
        polya_context_cancel(ctx);
    }
}

/* Launches of a few microseconds make the first run slow enough to stop halfway. */
static void a_stopped_run_resumes_in_another_launch_shape(void)
{
    for (sample_job which = 0; which < JOB_COUNT; which++) {
        const path_name path = scratch_path((char[]){(char)('a' + which), '\0'});
        polya_job *job = new_job(which);
        polya_table *result = NULL;
        double reached = 0;
        REQUIRE_OK(polya_job_set_checkpoint(ctx, job, path.text));
        ctx->tuning = (launch_tuning){.seconds = 1e-6};
        polya_context_on_progress(ctx, cancel_once_begun, &reached);
        EXPECT_FAILURE(polya_job_run(ctx, &result, job), POLYA_ECANCELED, "resumes");

        ledger saved;
        ledger_role role = LEDGER_PART;
        REQUIRE_OK(ledger_read(&ctx->why, &saved, &role, path.text));
        CU_ASSERT(reached > 0 && saved.stages[0].finished.members > 0 &&
                  !ledger_is_complete(&saved));
        ledger_clear(&saved);

        polya_context *variant = new_variant((launch_tuning){128, 0, VARIANT("")});
        polya_context_on_progress(ctx, NULL, NULL);
        if (polya_job_run(variant, &result, job) != POLYA_OK)
            end_test(polya_context_error(variant), __FILE__, __LINE__);
        polya_context_free(variant);
        EXPECT_TEXT(polya_table_answer(result), ANSWERS[which]);
        polya_table_free(result);
        polya_job_free(job);
    }
}

/* Adds `amount` to one sum of a saved run, as a faulty device would have. */
static void falsify(const char *path, const char *key, unsigned long amount)
{
    ledger saved;
    ledger_role role = LEDGER_CHECKPOINT;
    REQUIRE_OK(ledger_read(&ctx->why, &saved, &role, path));
    mpz_t error;
    mpz_init_set_ui(error, amount);
    CU_ASSERT_TRUE(sums_add(&saved.total, key, error));
    mpz_clear(error);
    REQUIRE_OK(ledger_write(ctx, path, ledger_encode(&saved, role)));
    ledger_clear(&saved);
}

static void wrong_sums_never_become_a_result(void)
{
    static const struct {
        sample_job which;
        const char *key;
        unsigned long amount;
        const char *complaint;
    } faults[] = {{CHECKERBOARD, "fixed 06 09", 1, "exactness"},
                  {CHECKERBOARD, "fixed 07 06", 1, "balance"},
                  {CHECKERBOARD, "inversion 14", 1, "exactness"},
                  {CHECKERBOARD, "edge-mirror-halves 06 09", 1, "exactness"},
                  {CHECKERBOARD, "face-mirror-halves 07 06", 8, "balance"},
                  {CHECKERBOARD, "inversion 09", 48, "by frontier"},
                  {CHECKERBOARD, "inversion 15", 48, "by the earlier plan"},
                  {FRONTIER, "free 11", 1, "by checkerboard"},
                  {ELEMENTS, "1: 2^61", 1, "order of the group"}};
    const path_name path = scratch_path("run");
    for (size_t i = 0; i < LENGTH(faults); i++) {
        polya_job *job = new_job(faults[i].which);
        polya_table *result = NULL;
        remove(path.text);
        REQUIRE_OK(polya_job_set_checkpoint(ctx, job, path.text));
        REQUIRE_OK(polya_job_run(ctx, &result, job));
        polya_table_free(result);
        result = NULL;

        falsify(path.text, faults[i].key, faults[i].amount);
        polya_job_set_double_check(job, true);
        EXPECT_FAILURE(polya_job_run(ctx, &result, job), POLYA_ECHECK, faults[i].complaint);
        CU_ASSERT_PTR_NULL(result);
        polya_job_free(job);
    }
}

static void a_double_check_says_what_it_did(void)
{
    static const char *const accounts[JOB_COUNT] = {
        "n up to 12 by the frontier method, and everything by the separate search of plan 1",
        "everything by the checkerboard method", "everything by the auto method"};
    for (sample_job which = 0; which < JOB_COUNT; which++) {
        polya_job *job = new_job(which);
        polya_table *result = NULL;
        polya_job_set_double_check(job, true);
        REQUIRE_OK(polya_job_run(ctx, &result, job));
        EXPECT_TEXT(polya_table_answer(result), ANSWERS[which]);
        CU_ASSERT_PTR_NOT_NULL(strstr(polya_table_check(result), accounts[which]));
        polya_table_free(result);
        polya_job_free(job);
    }
}

static void buffers_stay_under_the_memory_limit(void)
{
    enum { BUFFER_BYTES_COLUMN = 3 };
    ctx->tuning = (launch_tuning){4096, 0, VARIANT("")};
    for (sample_job which = 0; which < JOB_COUNT; which++) {
        const uint64_t limit =
            (UINT64_C(1) << (which == CHECKERBOARD ? 26 : 21)) + random_below(1 << 20);
        polya_context_set_memory(ctx, limit);
        polya_job *job = new_job(which);
        polya_table *table = NULL;
        REQUIRE_OK(polya_job_project(ctx, &table, job));
        const uint64_t used = strtoull(polya_table_text(table, 0, BUFFER_BYTES_COLUMN), NULL, 10);
        CU_ASSERT(used > limit / 2 && used <= limit);
        polya_table_free(table);

        REQUIRE_OK(polya_job_run(ctx, &table, job));
        EXPECT_TEXT(polya_table_answer(table), ANSWERS[which]);
        polya_table_free(table);
        polya_job_free(job);
    }
}

SUITE(TEST(any_number_of_shards_merges_to_the_whole),
      TEST(a_stopped_run_resumes_in_another_launch_shape), TEST(wrong_sums_never_become_a_result),
      TEST(a_double_check_says_what_it_did), TEST(buffers_stay_under_the_memory_limit));
