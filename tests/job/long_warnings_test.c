/* What is said of work that will not end: lower bounds, warnings and their advice.
 * Time: 3 s */
#include "cover/dlx.h"
#include "cover/long_search.h"
#include "job/schedule.h"
#include "sudoku/long_count.h"
#include "support/harness.h"

#include <math.h>
#include <string.h>

static void keep_warning(void *user, polya_notice_level level, const char *text)
{
    if (level == POLYA_NOTICE_WARNING)
        fault_set(user, "%s", text);
}

static void stop_at_warning(void *user, polya_notice_level level, const char *text)
{
    keep_warning(user, level, text);
    if (level == POLYA_NOTICE_WARNING)
        polya_context_cancel(ctx);
}

static void offer_only_shards(void *user, char name[POLYA_SETTING_NAME_SIZE], const char *key)
{
    (void)user;
    snprintf(name, POLYA_SETTING_NAME_SIZE, "%s", strcmp(key, "shard") == 0 ? "--shard" : "");
}

static void advice_needs_all_its_settings(void)
{
    static const char message[] = "raise " MEMORY_SETTING ADVICE("; use " SHARD_SETTING)
        ADVICE("; or " CHECKPOINT_SETTING " and " SHARD_SETTING) ".";
    char shown[128];
    setting_name_all(shown, sizeof shown, message, NULL, NULL);
    EXPECT_TEXT(shown, "raise the memory limit; use shards; or a checkpoint and shards.");
    setting_name_all(shown, sizeof shown, message, offer_only_shards, NULL);
    EXPECT_TEXT(shown, "raise the memory limit; use --shard.");
}

static outlook after_step(schedule *scheduler, size_t count, double seconds)
{
    uint64_t finished[] = {0};
    step_report report = {.finished = finished, .finished_count = count, .under_way = 4 - count};
    REQUIRE_OK(schedule_accept(&ctx->why, scheduler, 0, 0, &report, seconds));
    return schedule_outlook(scheduler);
}

static void tasks_that_do_not_end_give_a_lower_bound(void)
{
    const plan work = {.stages = {{.name = "tasks", .task_count = 1004}}, .stage_count = 1};
    ledger state;
    schedule scheduler;
    uint64_t tasks[4];
    REQUIRE_OK(ledger_start(&ctx->why, &state, NULL, &work, (shard){0, 1}));
    REQUIRE_OK(schedule_start(&ctx->why, &scheduler, &state, 1));
    REQUIRE(schedule_claim(&scheduler, tasks, 0, 0, 4) == 4);

    outlook view = after_step(&scheduler, 0, 8);
    CU_ASSERT(view.is_lower_bound && view.seconds_left < 0 && view.least_seconds_left == 2000);
    view = after_step(&scheduler, 1, 1);
    CU_ASSERT(!view.is_lower_bound && view.least_seconds_left == view.seconds_left);
    CU_ASSERT(after_step(&scheduler, 0, 10).is_lower_bound);
    schedule_clear(&scheduler);
    ledger_clear(&state);
}

static void fill_empty(uint32_t puzzle[81])
{
    for (size_t cell = 0; cell < 81; cell++)
        puzzle[cell] = 0x1FF;
}

/* Felgenhauer and Jarvis count 6.67e21 grids. */
static void the_empty_grid_is_sized_up(void)
{
    uint32_t puzzle[81];
    fill_empty(puzzle);
    polya_cover *cover = NULL;
    REQUIRE_OK(polya_sudoku_to_cover(ctx, &cover, puzzle, 3, 3));
    long_search search = {"it", "", cover_estimate_size(&cover->problem), 1e9, 1e6, 1};
    polya_cover_free(cover);
    CU_ASSERT(search.size.solutions > 2e21 && search.size.solutions < 2e22);
    CU_ASSERT(!long_search_warn(ctx, &search));
    search.limit = INFINITY;
    CU_ASSERT(long_search_warn(ctx, &search));
}

static void an_endless_count_warns(void)
{
    uint32_t puzzle[81];
    fill_empty(puzzle);
    fault warning = {""};
    polya_sudoku_solver *solver = NULL;
    polya_context_set_threads(ctx, 1);
    polya_context_on_notice(ctx, stop_at_warning, &warning);
    REQUIRE_OK(polya_sudoku_solver_new(ctx, &solver, 3, 3));
    CU_ASSERT_EQUAL(polya_sudoku_solve(ctx, &(uint64_t){0}, NULL, solver, puzzle, 1, 0),
                    POLYA_ECANCELED);
    CU_ASSERT(strstr(warning.text, "years, since a puzzle of 0 clues") &&
              strstr(warning.text, "A limit stops"));
    polya_sudoku_solver_free(solver);
}

static void an_endless_count_is_projected(void)
{
    uint32_t puzzle[81];
    fill_empty(puzzle);
    fault warning = {""};
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    polya_table *table = NULL;
    polya_context_set_threads(ctx, 1);
    polya_context_on_notice(ctx, keep_warning, &warning);
    REQUIRE_OK(polya_sudoku_to_cover(ctx, &cover, puzzle, 3, 3));
    REQUIRE_OK(polya_cover_job_new(ctx, &job, cover));
    REQUIRE_OK(polya_job_project(ctx, &table, job));
    CU_ASSERT(strstr(warning.text, "lower bound") &&
              strlen(polya_table_text(table, 0, 2)) > strlen("1000000.00"));
    polya_table_free(table);
    polya_job_free(job);
    polya_cover_free(cover);
}

/* A 20x20 board has about 1.3e48 domino tilings: OEIS A004003. */
static void an_endless_list_of_packings_warns(void)
{
    static const int32_t domino[] = {0, 0, 0, 1, 0, 0};
    fault warning = {""};
    polya_puzzle *puzzle = NULL;
    polya_packings *packings = NULL;
    polya_context_set_threads(ctx, 1);
    polya_context_on_notice(ctx, stop_at_warning, &warning);
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 20, 20, 1));
    REQUIRE_OK(polya_puzzle_add_piece(ctx, puzzle, 'D', domino, 2, 200, 200));
    REQUIRE_OK(polya_packings_open(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    const int32_t *cells = NULL;
    while (polya_packings_next(ctx, &cells, &(uint32_t){0}, packings) == POLYA_OK && cells)
        continue;
    CU_ASSERT(strstr(warning.text, "years, since this puzzle has some") != NULL);
    polya_packings_free(packings);
    polya_puzzle_free(puzzle);
}

static void a_batch_with_no_estimate_warns_once_it_is_late(void)
{
    fault warning = {""};
    const solve_request request = {.counts = &(uint64_t){0}, .limit = 2};
    count_watch watch;
    polya_context_on_notice(ctx, keep_warning, &warning);
    count_watch_open(&watch, ctx, &request, 1);
    watch.progress.watch(&watch.progress, 14, -1);
    watch.progress.watch(&watch.progress, 15, 60);
    EXPECT_TEXT(warning.text, "");
    watch.progress.watch(&watch.progress, 16, -1);
    CU_ASSERT(strstr(warning.text, "no telling") && !strstr(warning.text, "limit"));
    progress_close(&watch.progress, false);
}

SUITE(TEST(advice_needs_all_its_settings), TEST(tasks_that_do_not_end_give_a_lower_bound),
      TEST(the_empty_grid_is_sized_up), TEST(an_endless_count_warns),
      TEST(an_endless_count_is_projected), TEST(an_endless_list_of_packings_warns),
      TEST(a_batch_with_no_estimate_warns_once_it_is_late));
