#include "job/store/ledger.h"

#include "base/machine.h"
#include "base/table.h"

#include <stdio.h>
#include <string.h>

polya_status ledger_start(fault *why, ledger *state, json_t *description, const plan *work,
                          shard share)
{
    *state = (ledger){.description = json_incref(description),
                      .share = share,
                      .stage_count = work->stage_count,
                      .devices = json_array()};
    for (size_t i = 0; i < work->stage_count; i++) {
        snprintf(state->stages[i].name, sizeof state->stages[i].name, "%s", work->stages[i].name);
        state->stages[i].task_count = work->stages[i].task_count;
    }
    return state->devices ? POLYA_OK : OUT_OF_MEMORY(why);
}

void ledger_clear(ledger *state)
{
    for (size_t i = 0; i < state->stage_count; i++)
        ranges_clear(&state->stages[i].finished);
    sums_clear(&state->total);
    json_decref(state->description);
    json_decref(state->devices);
    *state = (ledger){0};
}

uint64_t ledger_places(const ledger *state, size_t stage_index)
{
    const shard share = state->share;
    return (state->stages[stage_index].task_count + share.count - 1 - share.index) / share.count;
}

bool ledger_is_complete(const ledger *state)
{
    for (size_t i = 0; i < state->stage_count; i++)
        if (state->stages[i].finished.members != ledger_places(state, i))
            return false;
    return true;
}

bool ledger_follows(const ledger *state, const plan *work)
{
    bool agrees = state->stage_count == work->stage_count;
    for (size_t i = 0; agrees && i < work->stage_count; i++)
        agrees = strcmp(state->stages[i].name, work->stages[i].name) == 0 &&
                 state->stages[i].task_count == work->stages[i].task_count;
    return agrees;
}

bool ledger_note_device(ledger *state, const char *name)
{
    if (name[0] == '\0')
        return true;
    for (size_t i = 0; i < json_array_size(state->devices); i++)
        if (strcmp(json_string_value(json_array_get(state->devices, i)), name) == 0)
            return true;
    return json_array_append_new(state->devices, json_string(name)) == 0;
}

void ledger_label(const ledger *state, polya_table *table)
{
    fault names = {""};
    for (size_t i = 0; i < json_array_size(state->devices); i++)
        fault_append(&names, "%s%s", i > 0 ? ", " : "",
                     json_string_value(json_array_get(state->devices, i)));
    table_set_label(table, TABLE_DEVICE, names.text);
    table_set_label(table, TABLE_METHOD, description_text(state->description, "method"));
    table_set_seconds(table, state->seconds);
}

polya_status ledger_reduce(polya_context *ctx, polya_table **result, const ledger *state,
                           const job_kind *kind, const plan *work, json_t *changes)
{
    const double start = machine_seconds();
    polya_table *table = NULL;
    const polya_status status =
        changes ? kind->reduce_for(ctx, &table, state->description, changes, work, &state->total)
                : kind->reduce(ctx, &table, state->description, work, &state->total);
    if (status == POLYA_ECHECK)
        fault_append(&ctx->why, ". No result is given; run " DEVICE_TEST ", then count afresh");
    ledger_label(state, table);
    table_set_seconds(table, state->seconds + machine_seconds() - start);
    return table_finish(&ctx->why, result, table, status);
}
