#include "job/store/ledger_series.h"

#include "base/text.h"
#include "io/text_kind.h"
#include "job/store/ledger_file.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SERIES_BYTES = 1 << 30 };

static const char WANTED[] = "a part of a count";
static const char RESCUED_PART_START[] = "{\"format\":\"polya-part\"";

/* Passes so many bytes, and what lies between them and the next ledger. */
static void advance(ledger_series *series, size_t bytes)
{
    const char *end = series->text + series->offset + bytes;
    end = series->format == POLYA_PARTS_LOG ? strstr(end, RESCUED_PART_START)
                                            : end + strspn(end, " \t\n");
    const size_t offset = end ? (size_t)(end - series->text) : series->length;
    for (; series->offset < offset; series->offset++)
        series->line += series->text[series->offset] == '\n';
}

/* Text that does not start as JSON is a log if it has a rescued part. */
static polya_status detect_format(fault *why, ledger_series *series, const polya_context *ctx)
{
    const char *start = series->text + strspn(series->text, " \t\n");
    const bool is_list = *start == '[' && strchr("{]", start[1 + strspn(start + 1, " \t\n")]);
    series->format =
        *start == '\0' || *start == '{' || is_list ? POLYA_PARTS_JSON : POLYA_PARTS_LOG;
    if (series->format == POLYA_PARTS_JSON)
        return POLYA_OK;
    if (strstr(start, RESCUED_PART_START)) {
        context_notify(ctx, POLYA_NOTICE_WARNING,
                       "%s: read as a log: its rescued parts count, and its other lines do not",
                       series->path);
        return POLYA_OK;
    }
    if (strstr(start, "\"polya-part\""))
        return FAIL(why, POLYA_EINPUT, "%s: damaged: other text stands before its part",
                    series->path);
    return file_kind_refuse(why, FILE_TEXT, series->path, WANTED);
}

polya_status ledger_series_open(fault *why, ledger_series *series, polya_context *ctx,
                                const char *path, polya_parts_format format)
{
    *series = (ledger_series){.path = path, .format = format, .line = 1};
    const unsigned kinds = FILE_KIND(FILE_JSON) | FILE_KIND(FILE_PART) | FILE_KIND(FILE_CHECKPOINT);
    polya_status status = text_kind_read(why, &series->text, ctx, path, MAX_SERIES_BYTES, kinds,
                                         format == POLYA_PARTS_DETECT ? WANTED : NULL);
    if (status == POLYA_OK && format == POLYA_PARTS_DETECT)
        status = detect_format(why, series, ctx);
    if (status != POLYA_OK)
        return status;
    series->length = strlen(series->text);
    advance(series, 0);
    if (ledger_series_has_next(series))
        return POLYA_OK;
    return FAIL(why, POLYA_EINPUT, "%s: %s", path,
                format == POLYA_PARTS_LOG ? "it has no rescued part" : "damaged: it is empty");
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
    const char *start = series->text + series->offset;
    const bool is_one_line = series->format == POLYA_PARTS_JSON_LINES;
    json_error_t error;
    json_t *contents =
        json_loadb(start, is_one_line ? strcspn(start, "\n") : series->length - series->offset,
                   JSON_REJECT_DUPLICATES | (is_one_line ? 0 : JSON_DISABLE_EOF_CHECK), &error);
    if (!contents) {
        series->offset = series->length;
        ledger_fail_syntax(why, series->path, line + error.line - 1, &error);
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
    return ledger_from_json(why, state, &(ledger_role){LEDGER_PART}, contents, *place);
}
