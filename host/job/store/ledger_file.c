#include "job/store/ledger_file.h"

#include "base/text.h"
#include "io/output.h"
#include "io/text_file.h"
#include "io/write_error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = 64 << 20, CHECKSUM_SIZE = 9 };

static const char *const FORMAT_NAMES[] = {
    [LEDGER_CHECKPOINT] = "polya-checkpoint", [LEDGER_PART] = "polya-part"};

static int add_to_checksum(const char *text, size_t size, void *checksum)
{
    *(uLong *)checksum = crc32_z(*(uLong *)checksum, (const Bytef *)text, size);
    return 0;
}

/* Taken over a canonical form, so that layout and the order of keys do not matter. */
static bool compute_checksum(char digits[CHECKSUM_SIZE], const json_t *contents)
{
    uLong checksum = 0;
    const int failure = json_dump_callback(contents, add_to_checksum, &checksum,
                                           JSON_COMPACT | JSON_SORT_KEYS | JSON_ENSURE_ASCII);
    snprintf(digits, CHECKSUM_SIZE, "%08x", (unsigned)checksum);
    return !failure;
}

static json_t *encode_stages(const ledger *state)
{
    json_t *stages = json_array();
    for (size_t i = 0; stages && i < state->stage_count; i++) {
        const ledger_stage *next = &state->stages[i];
        char *finished = ranges_to_text(&next->finished);
        if (json_array_append_new(stages, json_pack("{s:s, s:I, s:s}", "name", next->name, "tasks",
                                                    (json_int_t)next->task_count, "finished",
                                                    finished)) != 0) {
            json_decref(stages);
            stages = NULL;
        }
        free(finished);
    }
    return stages;
}

json_t *ledger_encode(const ledger *state, ledger_role role)
{
    return json_pack("{s:s, s:i, s:s, s:O, s:i, s:i, s:o, s:I, s:o, s:o}", "format",
                     FORMAT_NAMES[role], "version", FORMAT_VERSION, "program", polya_version(),
                     "job", state->description, "shard", (int)state->share.index, "shards",
                     (int)state->share.count, "devices", json_deep_copy(state->devices),
                     "milliseconds", (json_int_t)(1000 * state->seconds), "stages",
                     encode_stages(state), "sums", sums_to_json(&state->total));
}

static polya_status write_json(polya_context *ctx, const char *path, const json_t *contents)
{
    char *text = json_dumps(contents, JSON_INDENT(1));
    if (!text)
        return OUT_OF_MEMORY(&ctx->why);
    polya_output *output = NULL;
    polya_status status =
        strlen(text) < MAX_FILE_BYTES
            ? polya_output_open_by_name(ctx, &output, path)
            : FAIL(&ctx->why, POLYA_ELIMIT,
                   "%s: it would take over 64M, and could not be read back", path);
    if (status == POLYA_OK && fprintf(polya_output_stream(output), "%s\n", text) < 0)
        status = output_fail(&ctx->why, path, errno);
    if (status == POLYA_OK)
        status = polya_output_commit(ctx, output);
    polya_output_free(output);
    free(text);
    return status;
}

static bool is_part(const json_t *contents)
{
    return strcmp(description_text(contents, "format"), FORMAT_NAMES[LEDGER_PART]) == 0;
}

static polya_status seal_and_write(polya_context *ctx, const char *path, json_t *contents,
                                   bool rescues)
{
    char checksum[CHECKSUM_SIZE];
    const bool is_sealed = contents && compute_checksum(checksum, contents) &&
                           json_object_set_new(contents, "crc32", json_string(checksum)) == 0;
    polya_status status = is_sealed ? write_json(ctx, path, contents) : OUT_OF_MEMORY(&ctx->why);
    if (is_sealed && rescues && status != POLYA_OK) {
        char *line = ctx->on_rescue ? json_dumps(contents, JSON_COMPACT | JSON_ENSURE_ASCII) : NULL;
        if (line)
            ctx->on_rescue(ctx->rescue_user, path, is_part(contents), line);
        free(line);
        /* The name was good when the run began, so a lost folder is no fault of the input. */
        status = status == POLYA_EINPUT ? POLYA_EIO : status;
    }
    json_decref(contents);
    return status;
}

polya_status ledger_write(polya_context *ctx, const char *path, json_t *contents)
{
    return seal_and_write(ctx, path, contents, is_part(contents));
}

polya_status ledger_write_or_rescue(polya_context *ctx, const char *path, json_t *contents)
{
    return seal_and_write(ctx, path, contents, true);
}

static bool decode_stages(ledger *state, const json_t *stages)
{
    if (!json_is_array(stages) || json_array_size(stages) > MAX_STAGES)
        return false;
    for (size_t i = 0; i < json_array_size(stages); i++) {
        ledger_stage *next = &state->stages[state->stage_count++];
        const char *name = NULL;
        const char *finished = NULL;
        json_int_t tasks = 0;
        if (json_unpack(json_array_get(stages, i), "{s:s, s:I, s:s}", "name", &name, "tasks",
                        &tasks, "finished", &finished) != 0 ||
            (uint64_t)tasks > MAX_TASKS)
            return false;
        snprintf(next->name, sizeof next->name, "%s", name);
        next->task_count = (uint64_t)tasks;
        if (!ranges_from_text(&next->finished, finished, ledger_places(state, i)))
            return false;
    }
    return true;
}

static bool decode(ledger *state, json_t *contents)
{
    json_t *description = NULL;
    json_t *devices = NULL;
    json_t *stages = NULL;
    json_t *total = NULL;
    json_int_t index = 0;
    json_int_t count = 0;
    json_int_t milliseconds = 0;
    if (json_unpack(contents, "{s:o, s:I, s:I, s:o, s:I, s:o, s:o}", "job", &description, "shard",
                    &index, "shards", &count, "devices", &devices, "milliseconds", &milliseconds,
                    "stages", &stages, "sums", &total) != 0 ||
        index < 0 || index >= count || count > POLYA_MAX_SHARDS || milliseconds < 0 ||
        (uint64_t)milliseconds > MAX_TASKS || !json_is_object(description) ||
        !json_is_array(devices))
        return false;
    for (size_t i = 0; i < json_array_size(devices); i++)
        if (!json_is_string(json_array_get(devices, i)))
            return false;

    state->description = json_incref(description);
    state->devices = json_incref(devices);
    state->share = (shard){(uint32_t)index, (uint32_t)count};
    state->seconds = (double)milliseconds / 1000;
    return decode_stages(state, stages) && sums_add_json(&state->total, total);
}

/* Removes the checksum from `contents`. */
static polya_status check_envelope(fault *why, ledger_role *role, json_t *contents,
                                   const char *path)
{
    *role = is_part(contents) ? LEDGER_PART : LEDGER_CHECKPOINT;
    if (is_part(json_array_get(contents, 0)))
        return FAIL(why, POLYA_EINPUT,
                    "%s: parts within a JSON list; write them one after another, as jq '.[]' does",
                    path);
    if (strcmp(description_text(contents, "format"), FORMAT_NAMES[*role]) != 0)
        return FAIL(why, POLYA_EINPUT, "%s: not a checkpoint or part written by polya", path);

    if (!json_is_integer(json_object_get(contents, "version")))
        return FAIL(why, POLYA_EINPUT, "%s: damaged: its version is not written as an integer",
                    path);
    const json_int_t version = json_integer_value(json_object_get(contents, "version"));
    if (version != FORMAT_VERSION)
        return FAIL(why, POLYA_EINPUT,
                    "%s: format version %" JSON_INTEGER_FORMAT ", but this polya reads version "
                    "%d; the file is damaged, or needs a newer polya",
                    path, version, FORMAT_VERSION);

    char stored[CHECKSUM_SIZE + 1];
    char computed[CHECKSUM_SIZE];
    snprintf(stored, sizeof stored, "%s", description_text(contents, "crc32"));
    json_object_del(contents, "crc32");
    if (!compute_checksum(computed, contents))
        return OUT_OF_MEMORY(why);
    if (strcmp(stored, computed) != 0)
        return FAIL(why, POLYA_EINPUT, "%s: damaged: the checksum does not match the contents",
                    path);
    return POLYA_OK;
}

polya_status ledger_from_json(fault *why, ledger *state, ledger_role *role, json_t *contents,
                              const char *place)
{
    polya_status status = check_envelope(why, role, contents, place);
    if (status == POLYA_OK && !decode(state, contents)) {
        ledger_clear(state);
        status = FAIL(why, POLYA_EINPUT, "%s: damaged: a field is missing or out of range", place);
    }
    json_decref(contents);
    return status;
}

polya_status ledger_fail_syntax(fault *why, const char *path, int line, const json_error_t *error)
{
    return FAIL(why, POLYA_EINPUT, "%s:%d: damaged, or not written by polya: %s", path, line,
                error->text);
}

polya_status ledger_read(fault *why, ledger *state, ledger_role *role, const char *path)
{
    *state = (ledger){0};
    char *text = NULL;
    const polya_status status = text_file_read(why, &text, NULL, path, MAX_FILE_BYTES);
    if (status != POLYA_OK)
        return status == POLYA_ELIMIT ? POLYA_EINPUT : status;
    json_error_t error;
    json_t *contents = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    free(text);
    return contents ? ledger_from_json(why, state, role, contents, path)
                    : ledger_fail_syntax(why, path, error.line, &error);
}
