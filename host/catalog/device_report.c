/* The device test: each kernel runs small jobs whose answers are known, on every device, and a
 * table reports the outcome. */
#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "catalog/kinds.h"
#include "job/known_answers.h"

#include <polya/device.h>

#include <string.h>

static bool newer_plan_tests(const job_kind *newest, const job_kind *kind, const char *kernel)
{
    for (const job_kind *newer = newest; newer != kind; newer = newer->earlier_plan)
        for (const known_answer *test = newer->known_answers; test->kernel; test++)
            if (strcmp(test->kernel, kernel) == 0)
                return true;
    return false;
}

/* A wrong answer is a row of the report. So is a broken device, so that the others get tested. */
static polya_status test_kind(polya_context *ctx, polya_table *table, const job_kind *newest,
                              const job_kind *kind, device *on, bool is_only_device)
{
    for (const known_answer *test = kind->known_answers; test->kernel; test++) {
        if (newer_plan_tests(newest, kind, test->kernel))
            continue;
        const double start = machine_seconds();
        const polya_status status = self_test_run(ctx, kind, test, on);
        if (status != POLYA_OK && status != POLYA_ECHECK &&
            (status != POLYA_EDEVICE || is_only_device))
            return status;
        table_add(table, "%u", device_number(on));
        table_add(table, "%s", device_name(on));
        table_add(table, "%s", test->kernel);
        table_add(table, "%s", status == POLYA_OK ? "ok" : "FAILED");
        table_add_seconds(table, machine_seconds() - start);
        if (status == POLYA_OK)
            table_add(table, "%s %s", test->expected, kind->problem);
        else
            table_add(table, "%s", polya_context_error(ctx));
    }
    return POLYA_OK;
}

polya_status polya_device_test(polya_context *ctx, polya_table **report)
{
    static const table_column columns[] = {
        {"device", POLYA_COLUMN_NUMBER},  {"name", POLYA_COLUMN_TEXT},
        {"kernel", POLYA_COLUMN_TEXT},    {"status", POLYA_COLUMN_TEXT},
        {"seconds", POLYA_COLUMN_NUMBER}, {"detail", POLYA_COLUMN_TEXT},
    };
    const double start = machine_seconds();
    device_list devices;
    polya_status status =
        ctx->device_choice[0] ? device_find_chosen(ctx, &devices) : device_find_all(ctx, &devices);
    polya_table *table = table_new(columns, LENGTH(columns));
    for (size_t i = 0; status == POLYA_OK && i < devices.count; i++)
        for (const job_kind *const *newest = all_job_kinds; *newest; newest++)
            for (const job_kind *kind = *newest; status == POLYA_OK && kind;
                 kind = kind->earlier_plan)
                status = test_kind(ctx, table, *newest, kind, devices.items[i], devices.count == 1);
    table_set_seconds(table, machine_seconds() - start);
    return table_finish(&ctx->why, report, table, status);
}
