#include "job/double_check.h"

#include "base/array.h"
#include "base/progress.h"
#include "base/table.h"
#include "base/text.h"
#include "job/store/checkpoint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For the progress: the usual time of a second count, where the first takes 1. */
static const double FIRST_ROWS_WEIGHT = 0.1;
static const double EARLIER_PLAN_WEIGHT = 4;

static polya_status compare(fault *why, const polya_table *first, const polya_table *second,
                            const char *how)
{
    for (size_t row = 0; row < polya_table_rows(second); row++) {
        for (size_t column = 0; column < polya_table_columns(second); column++) {
            const char *before = polya_table_text(first, row, column);
            const char *again = polya_table_text(second, row, column);
            before = before ? before : "absent";
            if (strcmp(before, again) != 0)
                return FAIL(
                    why, POLYA_ECHECK,
                    "the double check FAILED: in row %zu, %s is %.999s, but %.999s by %s. No "
                    "result is given; run " DEVICE_TEST,
                    row + 1, polya_table_column_name(first, column), before, again, how);
        }
    }
    return POLYA_OK;
}

/* Runs `other`, compares it with `result`, and tells how many rows that covered. */
static polya_status recount(polya_context *ctx, size_t *rows, polya_table *result,
                            const polya_job *other, const char *how)
{
    polya_table *second = NULL;
    polya_status status = run_once(ctx, &second, other);
    if (status == POLYA_OK) {
        status = compare(&ctx->why, result, second, how);
        *rows = polya_table_rows(second);
        table_set_seconds(result, polya_table_seconds(result) + polya_table_seconds(second));
    }
    polya_table_free(second);
    return status;
}

static polya_status by_other_method(polya_context *ctx, size_t *rows, fault *summary,
                                    polya_table *result, const polya_job *other)
{
    const char *method = description_text(other->description, "method");
    const polya_status status = recount(ctx, rows, result, other, method);
    if (status == POLYA_OK && *rows < polya_table_rows(result))
        fault_append(summary, "%s up to %s by the %s method", polya_table_column_name(result, 0),
                     polya_table_text(result, *rows - 1, 0), method);
    else
        fault_append(summary, "everything by the %s method", method);
    return status;
}

/* The jobs that count another one again. */
typedef struct {
    check_ways ways;
    polya_job other_method;
    polya_job whole; /* The same question by the other split, and perhaps by the earlier plan. */
    bool is_partial; /* The other method gives only the first rows. */
    char *checkpoint_path;
} recounts;

static polya_job copy_question(const polya_job *job)
{
    return (polya_job){.kind = job->kind,
                       .newest_plan = job->newest_plan,
                       .description = json_deep_copy(job->description),
                       .share = job->share};
}

static bool asks_the_same(json_t *description, const json_t *other)
{
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (description, name, value)
        if (strcmp(name, "method") != 0 && strcmp(name, "plan") != 0 &&
            !json_equal(value, json_object_get(other, name)))
            return false;
    return true;
}

static bool needs_whole(const recounts *again)
{
    const check_ways ways = again->ways;
    return ways.by_earlier_plan ||
           (ways.by_other_split && (!ways.by_other_method || again->is_partial));
}

/* The earlier plan takes the other split too, so that its checkpoint is the one that a double check
 * of that plan keeps. Clear `again` even if this fails. */
static polya_status recounts_prepare(polya_context *ctx, recounts *again, const polya_job *job)
{
    *again = (recounts){.ways = {.by_other_split = true},
                        .other_method = copy_question(job),
                        .whole = copy_question(job)};
    if (job->checkpoint_path)
        again->checkpoint_path = text_format("%s.check", job->checkpoint_path);
    if (!again->other_method.description || !again->whole.description ||
        (job->checkpoint_path && !again->checkpoint_path))
        return OUT_OF_MEMORY(&ctx->why);

    polya_status status = polya_job_set_split(
        ctx, &again->whole, description_has_other_split(job->description) ? 1 : 2);
    if (status == POLYA_OK && job->kind->plan_check)
        status = job->kind->plan_check(ctx, &again->ways, again->other_method.description);
    job_follow_method(&again->other_method);
    if (status == POLYA_OK && again->ways.by_earlier_plan)
        status = polya_job_set_plan(ctx, &again->whole, job->kind->earlier_plan->plan_version);
    again->whole.checkpoint_path = again->checkpoint_path;
    /* A release that lacked the other method has checked by the other split. That goes on. */
    if (again->ways.is_other_method_long &&
        checkpoint_is_of(again->checkpoint_path, again->whole.description))
        again->ways = (check_ways){.by_other_split = true};
    if (again->ways.is_other_method_long)
        again->other_method.checkpoint_path = again->checkpoint_path;
    again->is_partial = !asks_the_same(again->other_method.description, job->description);
    if (status == POLYA_OK && !again->ways.by_other_method && !again->ways.by_other_split)
        return FAIL(&ctx->why, POLYA_ELIMIT,
                    "this count cannot be double-checked: it comes from a closed form, and no "
                    "other method gives this table at this size");
    return status;
}

static void recounts_clear(recounts *again)
{
    json_decref(again->other_method.description);
    json_decref(again->whole.description);
    free(again->checkpoint_path);
}

static polya_status recount_whole(polya_context *ctx, fault *summary, polya_table *result,
                                  const recounts *again)
{
    const polya_job *whole = &again->whole;
    const char *how = again->ways.by_earlier_plan ? "the earlier plan" : "the other split";
    size_t rows = 0;
    const polya_status status = recount(ctx, &rows, result, whole, how);
    if (status == POLYA_OK && rows != polya_table_rows(result))
        return FAIL(&ctx->why, POLYA_ECHECK,
                    "the double check FAILED: the table has %zu rows, but %zu by %s. No result is "
                    "given; run " DEVICE_TEST,
                    polya_table_rows(result), rows, how);
    if (again->ways.by_earlier_plan)
        fault_append(summary, "everything by the separate search of plan %u",
                     whole->kind->plan_version);
    else
        fault_append(summary, "everything by the %s method with %s",
                     description_text(whole->description, "method"),
                     again->ways.split_words ? again->ways.split_words
                                             : "another split into tasks");
    return status;
}

polya_status run_twice(polya_context *ctx, polya_table **result, const polya_job *job)
{
    recounts again;
    polya_status status = recounts_prepare(ctx, &again, job);
    const check_ways ways = again.ways;
    const double method_weight = ways.by_other_method * (again.is_partial ? FIRST_ROWS_WEIGHT : 1);
    const double whole_weight = ways.by_earlier_plan ? EARLIER_PLAN_WEIGHT : needs_whole(&again);
    whole_progress progress;
    progress_open(&progress, ctx);
    progress_next_part(&progress, 1 / (1 + method_weight + whole_weight));
    polya_table *table = NULL;
    if (status == POLYA_OK)
        status = run_once(ctx, &table, job);

    fault summary = {"recomputed "};
    size_t rows = 0;
    if (status == POLYA_OK && ways.by_other_method) {
        progress_next_part(&progress, method_weight / (method_weight + whole_weight));
        status = by_other_method(ctx, &rows, &summary, table, &again.other_method);
    }
    if (status == POLYA_OK &&
        (ways.by_earlier_plan || (ways.by_other_split && rows < polya_table_rows(table)))) {
        fault_append(&summary, "%s", ways.by_other_method ? ", and " : "");
        progress_next_part(&progress, 1);
        status = recount_whole(ctx, &summary, table, &again);
    }
    progress_close(&progress, status == POLYA_OK);
    recounts_clear(&again);
    table_set_label(table, TABLE_CHECK, summary.text);
    return table_finish(&ctx->why, result, table, status);
}

/* Adds its time to `total`, and raises the memory there to its own. */
static polya_status sample_recount(polya_context *ctx, run_projection *total,
                                   const polya_job *other, const char *how)
{
    run_projection own;
    const polya_status status = run_sample(ctx, &own, NULL, other);
    if (status != POLYA_OK)
        return status;
    total->seconds += own.seconds;
    total->is_lower_bound |= own.is_lower_bound;
    total->memory = larger(total->memory, own.memory);
    context_notify(ctx, POLYA_NOTICE_INFO,
                   "the double check, by %s, takes %s of the projected time", how,
                   phrase_for_seconds(own.seconds).text);
    return POLYA_OK;
}

polya_status sample_twice(polya_context *ctx, run_projection *found, polya_table *table,
                          const polya_job *job)
{
    recounts again;
    polya_status status = recounts_prepare(ctx, &again, job);
    if (status == POLYA_OK)
        status = run_sample(ctx, found, table, job);
    phrase how;
    if (status == POLYA_OK && again.ways.by_other_method) {
        snprintf(how.text, sizeof how.text, "the %s method",
                 description_text(again.other_method.description, "method"));
        status = sample_recount(ctx, found, &again.other_method, how.text);
    }
    if (status == POLYA_OK && needs_whole(&again)) {
        snprintf(how.text, sizeof how.text, "plan %u", again.whole.kind->plan_version);
        status = sample_recount(ctx, found, &again.whole,
                                again.ways.by_earlier_plan ? how.text : "the other split");
    }
    recounts_clear(&again);
    return status;
}
