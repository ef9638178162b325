#include "shape/reader.h"

#include "base/meter.h"
#include "io/text_file.h"
#include "shape/figure.h"
#include "shape/pcube.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_LINE_BYTES = 1 << 20, SNIFFED_BYTES = 1 << 16 };

typedef struct {
    polya_shapes base;
    input *from;
    record_buffer record;
    figure drawn;
    meter progress;
} reader;

/* Puts the place before the cause of a failure. */
static polya_status locate(reader *self, polya_status status, const char *unit, uint64_t number)
{
    fault *why = &self->base.ctx->why;
    if (status == POLYA_EINPUT || status == POLYA_ELIMIT) {
        const fault cause = *why;
        fault_set(why, "%s:%s%" PRIu64 ": %.999s", input_name(self->from), unit, number,
                  cause.text);
    }
    return status;
}

static polya_status check_end(reader *self, size_t available)
{
    const polya_shapes *base = &self->base;
    if (available > 0)
        return FAIL(&base->ctx->why, POLYA_EINPUT,
                    "there is more than the %" PRIu64 " shapes that the header counts",
                    base->total);
    if (base->given < base->total)
        return FAIL(&base->ctx->why, POLYA_EINPUT,
                    "the file ends here, but the header counts %" PRIu64 " shapes", base->total);
    meter_finish(&self->progress);
    return POLYA_OK;
}

static polya_status next_record(polya_shapes *base, const uint8_t **record)
{
    reader *self = (reader *)base;
    fault *why = &base->ctx->why;
    const uint8_t *bytes = NULL;
    size_t available = input_peek(self->from, &bytes, RECORD_SIDES);
    const size_t length = available >= RECORD_SIDES ? record_length(bytes) : RECORD_SIDES;
    available = input_peek(self->from, &bytes, length);
    *record = NULL;
    polya_status status = input_status(self->from);
    if (available < length && status != POLYA_OK) {
        fault_append(why, ", at record %" PRIu64, base->given + 1);
        return status;
    }
    if (available == 0 || (base->total > 0 && base->given == base->total)) {
        status = check_end(self, available);
    } else if (available < length) {
        status = FAIL(why, POLYA_EINPUT, "the file is cut short within this record");
    } else if (!record_decode(&self->drawn.shape, bytes)) {
        status = FAIL(why, POLYA_EINPUT, "damaged: it has a cell outside its box, or over %d cells",
                      POLYA_MAX_SHAPE_CELLS);
    } else {
        input_skip(self->from, length);
        status = record_encode(why, &self->record, &self->drawn.shape);
        *record = self->record.bytes;
    }
    if (status == POLYA_OK && *record && base->total > 0)
        status = meter_add(&self->progress, 1);
    return locate(self, status, " record ", base->given + 1);
}

static polya_status start_pcube(reader *self)
{
    fault *why = &self->base.ctx->why;
    const char *name = input_name(self->from);
    const uint8_t *header = NULL;
    const size_t available = input_peek(self->from, &header, PCUBE_MAX_HEADER);
    if (input_status(self->from) != POLYA_OK)
        return input_status(self->from);
    if (available < PCUBE_ORIENTATION || memcmp(header, PCUBE_MAGIC, PCUBE_ORIENTATION) != 0)
        return FAIL(why, POLYA_EINPUT, "%s: does not start as a .pcube file does", name);
    size_t length = PCUBE_COUNT;
    for (unsigned shift = 0; length == PCUBE_COUNT || header[length - 1] & 0x80; shift += 7) {
        if (length >= available || (shift == 63 && header[length] > 1))
            return FAIL(why, POLYA_EINPUT, "%s: the header is damaged or cut short", name);
        self->base.total |= (uint64_t)(header[length++] & 0x7F) << shift;
    }
    if (header[PCUBE_ORIENTATION] > 1 || header[PCUBE_COMPRESSION] > 1)
        return FAIL(why, POLYA_EINPUT,
                    "%s: the header has the unknown orientation or compression %u, %u", name,
                    header[PCUBE_ORIENTATION], header[PCUBE_COMPRESSION]);
    input_skip(self->from, length);
    if (header[PCUBE_COMPRESSION])
        input_start_gzip(self->from);
    self->progress = meter_start(self->base.ctx, (double)self->base.total);
    self->base.next = next_record;
    return POLYA_OK;
}

static polya_status next_line(polya_shapes *base, const uint8_t **record)
{
    reader *self = (reader *)base;
    *record = NULL;
    for (char *line; (line = input_next_line(self->from, MAX_LINE_BYTES));) {
        line[strcspn(line, "#")] = '\0';
        if (!line[strspn(line, " \t,;")])
            continue;
        polya_status status = cell_list_parse(&base->ctx->why, &self->drawn.shape, line);
        if (status == POLYA_OK)
            status = record_encode(&base->ctx->why, &self->record, &self->drawn.shape);
        *record = self->record.bytes;
        return locate(self, status, "", input_line_number(self->from));
    }
    return input_status(self->from);
}

static polya_status next_figure(polya_shapes *base, const uint8_t **record)
{
    reader *self = (reader *)base;
    fault *why = &base->ctx->why;
    *record = NULL;
    if (base->given > 0)
        return POLYA_OK;
    char *text = NULL;
    polya_status status = text_file_read_rest(why, &text, self->from, MAX_FIGURE_BYTES);
    if (status == POLYA_OK)
        status = figure_parse(why, &self->drawn, text, input_name(self->from));
    free(text);
    if (status != POLYA_OK)
        return status;
    status = locate(self, record_encode(why, &self->record, &self->drawn.shape), "",
                    self->drawn.lines[0]);
    if (status == POLYA_EINPUT)
        fault_append(why,
                     ", read as layers of text; coordinates need commas, or " INPUT_FORMAT_SETTING
                     " lines");
    *record = self->record.bytes;
    return status;
}

/* Coordinates have a comma after a digit. An empty text has no shape, and one of only comments may
 * be a figure that was drawn with #. */
static polya_shapes_format sniff_text(input *from)
{
    const uint8_t *text = NULL;
    const size_t length = input_peek(from, &text, SNIFFED_BYTES);
    bool is_comment = false;
    bool has_content = false;
    for (size_t i = 0; i < length && i < SNIFFED_BYTES; i++) {
        is_comment = text[i] == '#' || (text[i] == ';' && !has_content) ||
                     (is_comment && text[i] != '\n' && text[i] != '\r');
        has_content |= !is_comment && !isspace(text[i]);
        if (!is_comment && text[i] == '/' && (i == 0 || isspace(text[i - 1])))
            return POLYA_SHAPES_LAYERS;
        if (!is_comment && i > 0 && (text[i] == ',' || text[i] == ';') && isdigit(text[i - 1]))
            return POLYA_SHAPES_LINES;
    }
    return has_content || memmem(text, length, "##", 2) ? POLYA_SHAPES_LAYERS : POLYA_SHAPES_LINES;
}

static void close_reader(polya_shapes *base)
{
    reader *self = (reader *)base;
    input_close(self->from);
    free(self->record.bytes);
    free(self);
}

polya_shapes_format shapes_detect(input *from, polya_shapes_format format)
{
    const uint8_t *first = NULL;
    /* A .pcube that is cut short is no empty list. */
    const bool is_pcube = input_peek(from, &first, 2) >= 2
                              ? memcmp(first, PCUBE_MAGIC, 2) == 0
                              : strstr(input_name(from), ".pcube") != NULL;
    if (format == POLYA_SHAPES_PCUBE || (format == POLYA_SHAPES_DETECT && is_pcube))
        return POLYA_SHAPES_PCUBE;
    input_start_text(from);
    return format == POLYA_SHAPES_DETECT ? sniff_text(from) : format;
}

polya_status shapes_open(polya_context *ctx, polya_shapes **shapes, input **from,
                         polya_shapes_format format)
{
    reader *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = format == POLYA_SHAPES_LAYERS ? next_figure : next_line,
                                .close = close_reader,
                                .ctx = ctx};
    self->from = *from;
    *from = NULL;
    const polya_status status = format == POLYA_SHAPES_PCUBE ? start_pcube(self) : POLYA_OK;
    if (status == POLYA_OK)
        *shapes = &self->base;
    else
        close_reader(&self->base);
    return status;
}

polya_status polya_shapes_read(polya_context *ctx, polya_shapes **shapes, const char *path,
                               polya_shapes_format format)
{
    if ((unsigned)format > POLYA_SHAPES_PCUBE)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_shapes_format", (int)format);
    input *from = NULL;
    polya_status status = input_open(&ctx->why, &from, ctx, path);
    if (status == POLYA_OK)
        status = shapes_open(ctx, shapes, &from, shapes_detect(from, format));
    input_close(from);
    return status;
}
