#include "job/cluster/messages.h"

#include "base/machine.h"

#include <stdlib.h>
#include <string.h>

static const double PAUSE_SECONDS = 0.0003;

polya_status message_send(polya_context *ctx, uint32_t to, json_t *message)
{
    char *text = json_dumps(message, JSON_COMPACT);
    json_decref(message);
    if (!text)
        return OUT_OF_MEMORY(&ctx->why);
    const bool is_sent = ctx->cluster.send(ctx->cluster.user, to, text, strlen(text));
    free(text);
    return is_sent ? POLYA_OK : FAIL(&ctx->why, POLYA_EIO, "cannot send to rank %u", to);
}

polya_status message_receive(polya_context *ctx, json_t **message, uint32_t *from)
{
    const void *bytes = NULL;
    size_t length = 0;
    if (!ctx->cluster.receive(ctx->cluster.user, from, &bytes, &length))
        return FAIL(&ctx->why, POLYA_EIO, "cannot receive from the other ranks");
    *message = bytes && *from < ctx->cluster.ranks ? json_loadb(bytes, length, 0, NULL) : NULL;
    if (bytes && !*message)
        return FAIL(&ctx->why, POLYA_EIO, "a message from rank %u is damaged", *from);
    if (!bytes)
        machine_sleep(PAUSE_SECONDS);
    return POLYA_OK;
}

json_t *numbers_to_json(const uint64_t *numbers, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        if (json_array_append_new(array, json_integer((json_int_t)numbers[i])) != 0) {
            json_decref(array);
            return NULL;
        }
    }
    return array;
}

json_t *tasks_to_json(const uint64_t *tasks, size_t count)
{
    json_t *runs = json_array();
    for (size_t first = 0, end = 0; runs && first < count; first = end) {
        const uint64_t stride = first + 1 < count ? tasks[first + 1] - tasks[first] : 1;
        for (end = first + 1; end < count && tasks[end] - tasks[end - 1] == stride;)
            end++;
        if (json_array_append_new(
                runs, numbers_to_json((uint64_t[]){tasks[first], stride, end - first}, 3)) != 0) {
            json_decref(runs);
            runs = NULL;
        }
    }
    return runs;
}

static uint64_t run_field(const json_t *runs, size_t run, size_t field)
{
    return (uint64_t)json_integer_value(json_array_get(json_array_get(runs, run), field));
}

uint64_t *tasks_from_json(size_t *count, const json_t *runs, size_t most)
{
    uint64_t *tasks = calloc(most + 1, sizeof *tasks);
    *count = 0;
    for (size_t run = 0; tasks && run < json_array_size(runs); run++) {
        const uint64_t length = run_field(runs, run, 2);
        const uint64_t stride = run_field(runs, run, 1);
        if (length > most - *count) {
            free(tasks);
            return NULL;
        }
        for (uint64_t i = 0, task = run_field(runs, run, 0); i < length; i++, task += stride)
            tasks[(*count)++] = task;
    }
    return tasks;
}
