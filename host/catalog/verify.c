/* Recomputes the published totals of totals.c, and reports each beside its published value. */
#include "base/array.h"
#include "base/machine.h"
#include "base/progress.h"
#include "base/table.h"
#include "catalog/totals.h"
#include "job/run.h"

#include <polya/verify.h>

#include <string.h>

polya_status polya_verify_list(polya_context *ctx, polya_table **totals)
{
    static const table_column columns[] = {{"name", POLYA_COLUMN_TEXT},
                                           {"published", POLYA_COLUMN_COUNT},
                                           {"set", POLYA_COLUMN_TEXT},
                                           {"source", POLYA_COLUMN_TEXT}};
    polya_table *table = table_new(columns, LENGTH(columns));
    for (size_t i = 0; i < published_total_count; i++) {
        table_add(table, "%s", published_totals[i].name);
        table_add(table, "%s", published_totals[i].published);
        table_add(table, "%s", published_totals[i].is_slow ? "full" : "quick");
        table_add(table, "%s", published_totals[i].source);
    }
    return table_finish(&ctx->why, totals, table, POLYA_OK);
}

static bool is_selected(const published_total *total, const char *const *names, size_t count,
                        bool full)
{
    const bool may_be_implied = full || !total->is_slow;
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(names[i]);
        if (strncmp(total->name, names[i], length) == 0 &&
            (total->name[length] == '\0' || (total->name[length] == '-' && may_be_implied)))
            return true;
    }
    return count == 0 && may_be_implied;
}

static polya_status check_name(fault *why, const char *name, bool full)
{
    for (size_t i = 0; i < published_total_count; i++)
        if (is_selected(&published_totals[i], &name, 1, full))
            return POLYA_OK;
    return FAIL(why, POLYA_EINPUT, "no total is named '%.60s'; " TOTAL_LIST " shows them", name);
}

/* A count that fails its own checks is a failed row, with no computed value. */
static polya_status recompute(polya_context *ctx, polya_table *table, const published_total *total)
{
    const double start = machine_seconds();
    polya_job *job = NULL;
    polya_table *result = NULL;
    polya_status status =
        total->kind ? job_new(ctx, &job, total->kind, json_loads(total->description, 0, NULL))
                    : polya_job_from_json(ctx, &job, total->description);
    if (status == POLYA_OK)
        status = polya_job_run(ctx, &result, job);
    if (status == POLYA_OK)
        table_set_label(table, TABLE_DEVICE, polya_table_device(result));
    if (status == POLYA_ECHECK) {
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s: %s", total->name, ctx->why.text);
        status = POLYA_OK;
    }
    const char *computed = result ? polya_table_answer(result) : "-";
    table_add(table, "%s", total->name);
    table_add(table, "%s", total->published);
    table_add(table, "%s", computed);
    table_add(table, "%s", strcmp(computed, total->published) == 0 ? "ok" : "FAILED");
    table_add_seconds(table, machine_seconds() - start);
    table_add(table, "%s", total->source);
    polya_table_free(result);
    polya_job_free(job);
    return status;
}

/* A guess at its time, for the progress. */
static double weight_of(const published_total *total)
{
    enum { SLOW_WEIGHT = 50 };
    return total->is_slow ? SLOW_WEIGHT : 1;
}

polya_status polya_verify(polya_context *ctx, polya_table **report, const char *const *names,
                          size_t name_count, bool full)
{
    static const table_column columns[] = {
        {"name", POLYA_COLUMN_TEXT},      {"published", POLYA_COLUMN_COUNT},
        {"computed", POLYA_COLUMN_COUNT}, {"status", POLYA_COLUMN_TEXT},
        {"seconds", POLYA_COLUMN_NUMBER}, {"source", POLYA_COLUMN_TEXT},
    };
    const double start = machine_seconds();
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < name_count; i++)
        status = check_name(&ctx->why, names[i], full);

    polya_table *table = table_new(columns, LENGTH(columns));
    double weight_left = 0;
    for (size_t i = 0; i < published_total_count; i++)
        if (is_selected(&published_totals[i], names, name_count, full))
            weight_left += weight_of(&published_totals[i]);
    whole_progress progress;
    progress_open(&progress, ctx);
    for (size_t i = 0; status == POLYA_OK && i < published_total_count; i++) {
        const published_total *total = &published_totals[i];
        if (!is_selected(total, names, name_count, full))
            continue;
        progress_next_part(&progress, weight_of(total) / weight_left);
        weight_left -= weight_of(total);
        status = recompute(ctx, table, total);
    }
    progress_close(&progress, status == POLYA_OK);
    table_set_seconds(table, machine_seconds() - start);
    return table_finish(&ctx->why, report, table, status);
}
