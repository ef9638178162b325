#include "job/messages.h"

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

uint64_t *numbers_from_json(const json_t *array)
{
    uint64_t *numbers = calloc(json_array_size(array) + 1, sizeof *numbers);
    for (size_t i = 0; numbers && i < json_array_size(array); i++)
        numbers[i] = (uint64_t)json_integer_value(json_array_get(array, i));
    return numbers;
}
