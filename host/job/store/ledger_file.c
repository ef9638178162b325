#include "job/store/ledger_file.h"

#include "base/text.h"
#include "io/output.h"
#include "io/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    FORMAT_VERSION = 1,
    MAX_FILE_BYTES = 64 << 20,
    MAX_SERIES_BYTES = 1 << 30,
    CHECKSUM_SIZE = 9
};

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

polya_status ledger_write(polya_context *ctx, const char *path, json_t *contents)
{
    char checksum[CHECKSUM_SIZE];
    char *text = NULL;
    if (contents && compute_checksum(checksum, contents) &&
        json_object_set_new(contents, "crc32", json_string(checksum)) == 0)
        text = json_dumps(contents, JSON_INDENT(1));
    json_decref(contents);
    if (!text)
        return OUT_OF_MEMORY(&ctx->why);

    polya_output *output = NULL;
    polya_status status = polya_output_open(ctx, &output, path);
    if (status == POLYA_OK && fprintf(polya_output_stream(output), "%s\n", text) < 0)
        status = output_fail(&ctx->why, path, errno);
    if (status == POLYA_OK)
        status = polya_output_commit(ctx, output);
    polya_output_free(output);
    free(text);
    return status;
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
    const char *format = description_text(contents, "format");
    *role = strcmp(format, FORMAT_NAMES[LEDGER_PART]) == 0 ? LEDGER_PART : LEDGER_CHECKPOINT;
    if (strcmp(format, FORMAT_NAMES[*role]) != 0)
        return FAIL(why, POLYA_EINPUT, "%s: not a checkpoint or part written by polya", path);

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

/* Takes over `contents`. */
static polya_status read_contents(fault *why, ledger *state, ledger_role *role, json_t *contents,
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

static polya_status read_text(fault *why, char **text, const char *path, size_t max_bytes)
{
    const polya_status status = text_file_read(why, text, NULL, path, max_bytes);
    return status == POLYA_ELIMIT ? POLYA_EINPUT : status;
}

static polya_status fail_syntax(fault *why, const char *path, int line, const json_error_t *error)
{
    return FAIL(why, POLYA_EINPUT, "%s:%d: damaged, or not written by polya: %s", path, line,
                error->text);
}

polya_status ledger_read(fault *why, ledger *state, ledger_role *role, const char *path)
{
    *state = (ledger){0};
    char *text = NULL;
    const polya_status status = read_text(why, &text, path, MAX_FILE_BYTES);
    if (status != POLYA_OK)
        return status;
    json_error_t error;
    json_t *contents = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    free(text);
    return contents ? read_contents(why, state, role, contents, path)
                    : fail_syntax(why, path, error.line, &error);
}

/* Passes so many bytes, and the white space after them. */
static void advance(ledger_series *series, size_t bytes)
{
    size_t end = series->offset + bytes;
    end += strspn(series->text + end, " \t\n");
    for (; series->offset < end; series->offset++)
        series->line += series->text[series->offset] == '\n';
}

polya_status ledger_series_open(fault *why, ledger_series *series, const char *path)
{
    *series = (ledger_series){.path = path, .line = 1};
    const polya_status status = read_text(why, &series->text, path, MAX_SERIES_BYTES);
    if (status != POLYA_OK)
        return status;
    series->length = strlen(series->text);
    advance(series, 0);
    return ledger_series_has_next(series)
               ? POLYA_OK
               : FAIL(why, POLYA_EINPUT, "%s: damaged: it is empty", path);
}

void ledger_series_close(ledger_series *series)
{
    free(series->text);
    *series = (ledger_series){0};
}

bool ledger_series_has_next(const ledger_series *series)
{
    return series->offset < series->length;
}

polya_status ledger_series_next(fault *why, ledger *state, char **place, ledger_series *series)
{
    *state = (ledger){0};
    *place = NULL;
    const int line = series->line;
    json_error_t error;
    json_t *contents = json_loadb(series->text + series->offset, series->length - series->offset,
                                  JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
    if (!contents) {
        series->offset = series->length;
        fail_syntax(why, series->path, line + error.line - 1, &error);
        if (error.line > 1 && line > 1)
            fault_append(why, ", in the part that starts on line %d", line);
        return POLYA_EINPUT;
    }
    advance(series, (size_t)error.position);
    const bool is_alone = ++series->values_read == 1 && !ledger_series_has_next(series);
    *place = is_alone ? strdup(series->path) : text_format("%s:%d", series->path, line);
    if (!*place) {
        json_decref(contents);
        return OUT_OF_MEMORY(why);
    }
    return read_contents(why, state, &(ledger_role){LEDGER_PART}, contents, *place);
}
