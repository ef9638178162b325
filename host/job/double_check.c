#include "job/double_check.h"

#include "base/table.h"
#include "base/text.h"
#include "job/run.h"

#include <stdlib.h>
#include <string.h>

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
    char *checkpoint_path;
} recounts;

static polya_job copy_question(const polya_job *job)
{
    return (polya_job){.kind = job->kind,
                       .newest_plan = job->newest_plan,
                       .description = json_deep_copy(job->description),
                       .share = job->share};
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
    if (status == POLYA_OK && again->ways.by_earlier_plan)
        status = polya_job_set_plan(ctx, &again->whole, job->kind->earlier_plan->plan_version);
    again->whole.checkpoint_path = again->checkpoint_path;
    if (again->ways.is_other_method_long)
        again->other_method.checkpoint_path = again->checkpoint_path;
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
        fault_append(summary, "everything by the %s method with another split into tasks",
                     description_text(whole->description, "method"));
    return status;
}

polya_status run_twice(polya_context *ctx, polya_table **result, const polya_job *job)
{
    recounts again;
    polya_status status = recounts_prepare(ctx, &again, job);
    const check_ways ways = again.ways;
    if (status == POLYA_OK && !ways.by_other_method && !ways.by_other_split)
        status = FAIL(&ctx->why, POLYA_ELIMIT,
                      "this count cannot be double-checked: it comes from a closed form, and no "
                      "other method gives this table at this size");
    polya_table *table = NULL;
    if (status == POLYA_OK)
        status = run_once(ctx, &table, job);

    fault summary = {"recomputed "};
    size_t rows = 0;
    if (status == POLYA_OK && ways.by_other_method)
        status = by_other_method(ctx, &rows, &summary, table, &again.other_method);
    if (status == POLYA_OK &&
        (ways.by_earlier_plan || (ways.by_other_split && rows < polya_table_rows(table)))) {
        fault_append(&summary, "%s", ways.by_other_method ? ", and " : "");
        status = recount_whole(ctx, &summary, table, &again);
    }
    recounts_clear(&again);
    table_set_label(table, TABLE_CHECK, summary.text);
    return table_finish(&ctx->why, result, table, status);
}

polya_status project_twice(polya_context *ctx, polya_table **projection, const polya_job *job)
{
    if (!job->kind->earlier_plan)
        return run_project(ctx, projection, job, NULL);
    recounts again;
    polya_status status = recounts_prepare(ctx, &again, job);
    if (status == POLYA_OK)
        status =
            run_project(ctx, projection, job, again.ways.by_earlier_plan ? &again.whole : NULL);
    recounts_clear(&again);
    return status;
}
