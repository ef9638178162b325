#include "job/store/ledger.h"

#include "base/machine.h"
#include "base/table.h"

#include <stdio.h>
#include <string.h>

polya_status ledger_start(fault *why, ledger *book, json_t *description, const plan *work,
                          shard share)
{
    *book = (ledger){.description = json_incref(description),
                     .share = share,
                     .stage_count = work->stage_count,
                     .devices = json_array()};
    for (size_t i = 0; i < work->stage_count; i++) {
        snprintf(book->stages[i].name, sizeof book->stages[i].name, "%s", work->stages[i].name);
        book->stages[i].task_count = work->stages[i].task_count;
    }
    return book->devices ? POLYA_OK : OUT_OF_MEMORY(why);
}

void ledger_clear(ledger *book)
{
    for (size_t i = 0; i < book->stage_count; i++)
        ranges_clear(&book->stages[i].finished);
    sums_clear(&book->total);
    json_decref(book->description);
    json_decref(book->devices);
    *book = (ledger){0};
}

uint64_t ledger_places(const ledger *book, size_t stage_index)
{
    const shard share = book->share;
    return (book->stages[stage_index].task_count + share.count - 1 - share.index) / share.count;
}

bool ledger_is_complete(const ledger *book)
{
    for (size_t i = 0; i < book->stage_count; i++)
        if (book->stages[i].finished.members != ledger_places(book, i))
            return false;
    return true;
}

bool ledger_follows(const ledger *book, const plan *work)
{
    bool agrees = book->stage_count == work->stage_count;
    for (size_t i = 0; agrees && i < work->stage_count; i++)
        agrees = strcmp(book->stages[i].name, work->stages[i].name) == 0 &&
                 book->stages[i].task_count == work->stages[i].task_count;
    return agrees;
}

bool ledger_note_device(ledger *book, const char *name)
{
    for (size_t i = 0; i < json_array_size(book->devices); i++)
        if (strcmp(json_string_value(json_array_get(book->devices, i)), name) == 0)
            return true;
    return json_array_append_new(book->devices, json_string(name)) == 0;
}

void ledger_label(const ledger *book, polya_table *table)
{
    fault names = {""};
    for (size_t i = 0; i < json_array_size(book->devices); i++)
        fault_append(&names, "%s%s", i > 0 ? ", " : "",
                     json_string_value(json_array_get(book->devices, i)));
    table_set_label(table, TABLE_DEVICE, names.text);
    table_set_label(table, TABLE_METHOD, description_text(book->description, "method"));
    table_set_seconds(table, book->seconds);
}

polya_status ledger_reduce(polya_context *ctx, polya_table **result, const ledger *book,
                           const job_kind *kind, const plan *work)
{
    const double start = machine_seconds();
    polya_table *table = NULL;
    const polya_status status = kind->reduce(ctx, &table, book->description, work, &book->total);
    if (status == POLYA_ECHECK)
        fault_append(&ctx->why,
                     ". No result is given; run `polya devices --test`, then count afresh");
    ledger_label(book, table);
    table_set_seconds(table, book->seconds + machine_seconds() - start);
    return table_finish(&ctx->why, result, table, status);
}
