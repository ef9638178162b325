/* The table of devices. */
#include "base/array.h"
#include "base/table.h"
#include "device/choice.h"
#include "device/opencl.h"

#include <polya/device.h>

#include <inttypes.h>

static const char *type_name(const device *on)
{
    if (on->type & CL_DEVICE_TYPE_GPU)
        return "gpu";
    return on->type & CL_DEVICE_TYPE_CPU ? "cpu" : "other";
}

polya_status polya_device_list(polya_context *ctx, polya_table **devices)
{
    static const table_column columns[] = {
        {"device", POLYA_COLUMN_NUMBER},     {"type", POLYA_COLUMN_TEXT},
        {"name", POLYA_COLUMN_TEXT},         {"compute_units", POLYA_COLUMN_NUMBER},
        {"memory_mib", POLYA_COLUMN_NUMBER}, {"platform", POLYA_COLUMN_TEXT},
        {"driver", POLYA_COLUMN_TEXT},       {"chosen", POLYA_COLUMN_TEXT},
    };
    device_list all;
    const polya_status status = device_find_all(ctx, &all);
    if (status != POLYA_OK)
        return status;
    device_list chosen;
    device_choose(&chosen, &all, ctx->device_choice);

    polya_table *table = table_new(columns, LENGTH(columns));
    for (size_t i = 0; i < all.count; i++) {
        const device *on = all.items[i];
        bool is_chosen = false;
        for (size_t j = 0; j < chosen.count; j++)
            is_chosen |= chosen.items[j] == on;
        table_add(table, "%zu", i);
        table_add(table, "%s", type_name(on));
        table_add(table, "%s", on->name);
        table_add(table, "%u", on->compute_units);
        table_add(table, "%" PRIu64, (uint64_t)on->memory >> 20);
        table_add(table, "%s", on->platform);
        table_add(table, "%s", on->driver);
        table_add(table, "%s", is_chosen ? "yes" : "no");
    }
    return table_finish(&ctx->why, devices, table, POLYA_OK);
}
