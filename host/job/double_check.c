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
                    "result is given; run `polya devices --test`",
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

static polya_status by_other_method(polya_context *ctx, size_t *rows, fault *account,
                                    polya_table *result, const polya_job *other)
{
    const char *method = description_text(other->description, "method");
    const polya_status status = recount(ctx, rows, result, other, method);
    if (status == POLYA_OK && *rows < polya_table_rows(result))
        fault_append(account, "%s up to %s by the %s method", polya_table_column_name(result, 0),
                     polya_table_text(result, *rows - 1, 0), method);
    else
        fault_append(account, "everything by the %s method", method);
    return status;
}

static polya_status by_other_split(polya_context *ctx, fault *account, polya_table *result,
                                   const polya_job *job, char *checkpoint_path)
{
    polya_job other = {
        .kind = job->kind, .description = json_deep_copy(job->description), .share = job->share};
    other.checkpoint_path = checkpoint_path;
    polya_status status =
        polya_job_set_split(ctx, &other, description_has_other_split(job->description) ? 1 : 2);
    size_t rows = 0;
    if (status == POLYA_OK)
        status = recount(ctx, &rows, result, &other, "the other split");
    fault_append(account, "everything by the %s method with another split into tasks",
                 description_text(job->description, "method"));
    json_decref(other.description);
    return status;
}

polya_status run_twice(polya_context *ctx, polya_table **result, const polya_job *job)
{
    polya_job other = {
        .kind = job->kind, .description = json_deep_copy(job->description), .share = job->share};
    char *checkpoint_path =
        job->checkpoint_path ? text_format("%s.check", job->checkpoint_path) : NULL;
    check_ways ways = {.by_other_split = true};
    polya_status status = other.description && (checkpoint_path || !job->checkpoint_path)
                              ? POLYA_OK
                              : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK && job->kind->plan_check)
        status = job->kind->plan_check(ctx, &ways, other.description);
    other.checkpoint_path = ways.is_other_method_long ? checkpoint_path : NULL;
    if (status == POLYA_OK && !ways.by_other_method && !ways.by_other_split)
        status = FAIL(&ctx->why, POLYA_ELIMIT,
                      "this count cannot be double-checked: it comes from a closed form, and no "
                      "other method gives this table at this size");
    polya_table *table = NULL;
    if (status == POLYA_OK)
        status = run_once(ctx, &table, job);

    fault account = {"recomputed "};
    size_t rows = 0;
    if (status == POLYA_OK && ways.by_other_method)
        status = by_other_method(ctx, &rows, &account, table, &other);
    if (status == POLYA_OK && ways.by_other_split && rows < polya_table_rows(table)) {
        fault_append(&account, "%s", ways.by_other_method ? ", and " : "");
        status = by_other_split(ctx, &account, table, job, checkpoint_path);
    }
    free(checkpoint_path);
    json_decref(other.description);
    table_set_label(table, TABLE_CHECK, account.text);
    return table_finish(&ctx->why, result, table, status);
}
