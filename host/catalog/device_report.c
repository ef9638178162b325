/* The device test: each kernel runs small jobs whose answers are known, on every device, and a
 * table reports the outcome. It asks for no earlier pass, and renews or withdraws each. */
#include "base/array.h"
#include "base/machine.h"
#include "base/table.h"
#include "catalog/self_test.h"
#include "device/choice.h"
#include "device/long_loop.h"
#include "device/passes.h"

#include <polya/device.h>

#include <inttypes.h>
#include <string.h>

/* A wrong answer is a row of the report. So is a broken device, so that the others get tested. */
static polya_status add_row(polya_context *ctx, polya_table *table, bool *has_failed,
                            const known_answer *test, device *on, bool is_only_device)
{
    const double start = machine_seconds();
    const polya_status status = self_test_answer(ctx, on, test);
    *has_failed |= status == POLYA_ECHECK || status == POLYA_EDEVICE;
    if (status != POLYA_OK && status != POLYA_ECHECK && (status != POLYA_EDEVICE || is_only_device))
        return status;
    table_add(table, "%u", device_number(on));
    table_add(table, "%s", device_name(on));
    table_add(table, "%s", test->kernel);
    table_add(table, "%s", status == POLYA_OK ? "ok" : "FAILED");
    table_add_seconds(table, machine_seconds() - start);
    if (status == POLYA_OK)
        table_add(table, "%" PRIu64 " %s", test->expected, test->items);
    else
        table_add(table, "%s", polya_context_error(ctx));
    return POLYA_OK;
}

/* After a failed loop no kernel can be believed, and building them may take many minutes. */
static polya_status test_device(polya_context *ctx, polya_table *table, device *on,
                                bool is_only_device)
{
    polya_status status = POLYA_OK;
    for (const known_answer *test = known_answers; status == POLYA_OK && test->kernel;) {
        const char *kernel = test->kernel;
        bool has_failed = false;
        for (; status == POLYA_OK && test->kernel && strcmp(test->kernel, kernel) == 0; test++)
            if (self_test_applies(test, on))
                status = add_row(ctx, table, &has_failed, test, on, is_only_device);
        if (has_failed)
            passes_remove(on, kernel);
        else if (status == POLYA_OK)
            passes_add(on, kernel);
        if (has_failed && strcmp(kernel, LONG_LOOP_KERNEL) == 0)
            break;
    }
    return status;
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
        status = test_device(ctx, table, devices.items[i], devices.count == 1);
    table_set_seconds(table, machine_seconds() - start);
    return table_finish(&ctx->why, report, table, status);
}
