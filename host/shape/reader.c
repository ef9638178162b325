#include "shape/reader.h"

#include "base/meter.h"
#include "base/text.h"
#include "io/text_file.h"
#include "shape/csv_shapes.h"
#include "shape/json_shapes.h"
#include "shape/matrix_layers.h"
#include "shape/pcube.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

typedef struct reader reader;

struct reader {
    polya_shapes base;
    /* Gives the next shape's cells in `drawn`, and sets the place. */
    polya_status (*read)(reader *self, bool *has_shape);
    input *from;
    record_buffer record;
    figure drawn;
    const char *unit; /* Of the place, if that is no line. */
    uint64_t place;

    meter progress;
    char *text;
    figure_text figures;
    csv_shapes table;
    json_shapes tree;

    bool is_detected;
    file_kind seems; /* What else the text may be. */
    fault note;      /* On the first choice between two readings; else empty. */
    uint64_t note_line, shapes_read;
    bool has_larger_shape, has_two_cells; /* Than one cell; as shapes of their own. */
    cell first_cell;
};

polya_status shapes_locate(polya_shapes *shapes, polya_status status)
{
    const reader *self = (const reader *)shapes;
    if (status == POLYA_EINPUT || status == POLYA_ELIMIT)
        fault_locate(&shapes->ctx->why, "%s:%s%" PRIu64 ": ", input_name(self->from), self->unit,
                     self->place);
    return status;
}

void shapes_note(polya_shapes *shapes, uint64_t line, const fault *note)
{
    reader *self = (reader *)shapes;
    if (self->is_detected && !self->note.text[0] && note->text[0]) {
        self->note = *note;
        self->note_line = line;
    }
}

static polya_status check_end(reader *self, size_t available)
{
    const polya_shapes *base = &self->base;
    if (available > 0)
        return FAIL(&base->ctx->why, POLYA_EINPUT,
                    "there is more than the %" PRIu64 " shapes that the header counts",
                    base->total);
    if (self->shapes_read < base->total)
        return FAIL(&base->ctx->why, POLYA_EINPUT,
                    "the file ends here, but the header counts %" PRIu64 " shapes", base->total);
    meter_finish(&self->progress);
    return POLYA_OK;
}

static polya_status read_record(reader *self, bool *has_shape)
{
    polya_shapes *base = &self->base;
    fault *why = &base->ctx->why;
    const uint8_t *bytes = NULL;
    size_t available = input_peek(self->from, &bytes, RECORD_SIDES);
    const size_t length = available >= RECORD_SIDES ? record_length(bytes) : RECORD_SIDES;
    available = input_peek(self->from, &bytes, length);
    self->place = self->shapes_read + 1;
    polya_status status = input_status(self->from);
    if (available < length && status != POLYA_OK) {
        fault_append(why, ", at record %" PRIu64, self->place);
        return status;
    }
    if (available == 0 || (base->total > 0 && self->shapes_read == base->total)) {
        status = check_end(self, available);
    } else if (available < length) {
        status = FAIL(why, POLYA_EINPUT, "the file is cut short within this record");
    } else if (!record_decode(&self->drawn.shape, bytes)) {
        status = FAIL(why, POLYA_EINPUT, "damaged: it has a cell outside its box, or over %d cells",
                      POLYA_MAX_SHAPE_CELLS);
    } else {
        input_skip(self->from, length);
        *has_shape = true;
        status = base->total > 0 ? meter_add(&self->progress, 1) : POLYA_OK;
    }
    return shapes_locate(base, status);
}

static polya_status start_pcube(reader *self)
{
    fault *why = &self->base.ctx->why;
    const char *name = input_name(self->from);
    const uint8_t *header = NULL;
    const size_t available = input_peek(self->from, &header, PCUBE_MAX_HEADER);
    if (input_status(self->from) != POLYA_OK)
        return input_status(self->from);
    if (available < PCUBE_ORIENTATION || memcmp(header, PCUBE_MAGIC, PCUBE_ORIENTATION) != 0) {
        fault_set(why, "%s: does not start as a .pcube file does", name);
        if (file_kind_of(header, available) != FILE_BINARY)
            file_kind_append(why, file_kind_of(header, available));
        return POLYA_EINPUT;
    }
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
    self->read = read_record;
    self->unit = " record ";
    return POLYA_OK;
}

/* Notes a line whose brackets do not hold one shape: several, as in [[(0,0,0)], [(0,0,0)]], or the
 * start of one that a program has wrapped, as in [(0,0,0), (1,0,0), */
static void doubt_brackets(reader *self, const char *line)
{
    unsigned closed = 0; /* Since the last number. */
    int depth = 0;
    for (; *line; line++) {
        const bool opens = strchr("([{", *line) != NULL;
        const bool closes = strchr(")]}", *line) != NULL;
        if (opens && closed > 1)
            shapes_note(&self->base, self->place,
                        &(const fault){"reading all the lists of this line as one shape; for "
                                       "several, give each a line, or write them as JSON"});
        depth += opens - closes;
        closed = closes ? closed + 1 : closed * (*line == ',' || *line == ' ');
    }
    if (depth > 0 && closed < 2)
        shapes_note(&self->base, self->place,
                    &(const fault){"reading each line as a shape, though this one leaves its list "
                                   "open; put each shape on one line, or for one shape "
                                   "give " INPUT_FORMAT_SETTING " cells"});
}

static polya_status read_line(reader *self, bool *has_shape)
{
    for (char *line; (line = input_next_line(self->from, MAX_SHAPE_LINE_BYTES));) {
        text_cut_comment(line);
        if (!line[strspn(line, " \t,;")])
            continue;
        self->place = input_line_number(self->from);
        if (!isdigit((unsigned char)*line) && self->is_detected && !self->note.text[0])
            doubt_brackets(self, line);
        *has_shape = true;
        const polya_status status = shapes_locate(
            &self->base, cell_list_parse(&self->base.ctx->why, &self->drawn.shape, line));
        if (status != POLYA_OK && self->shapes_read == 0)
            file_kind_append(&self->base.ctx->why, self->seems);
        return status;
    }
    return input_status(self->from);
}

static polya_status read_table(reader *self, bool *has_shape)
{
    const polya_status status =
        csv_shapes_next(&self->base.ctx->why, &self->drawn.shape, &self->table, self->from);
    *has_shape = self->drawn.shape.count > 0;
    self->place = self->table.first_line;
    shapes_note(&self->base, self->table.note_line, &self->table.note);
    if (!*has_shape && self->shapes_read == 0)
        shapes_note(&self->base, 1, &(const fault){"the table has no row below its header"});
    return status;
}

static polya_status read_json(reader *self, bool *has_shape)
{
    const polya_status status =
        json_shapes_next(&self->base.ctx->why, &self->drawn.shape, has_shape, &self->tree);
    self->place = self->shapes_read + 1;
    shapes_note(&self->base, 1, &self->tree.note);
    if (status == POLYA_EINPUT && self->shapes_read == 0 && self->seems == FILE_MATRIX)
        file_kind_append(&self->base.ctx->why, self->seems);
    return shapes_locate(&self->base, status);
}

static polya_status read_figure(reader *self, bool *has_shape)
{
    fault *why = &self->base.ctx->why;
    const polya_status status = figure_parse(why, &self->drawn, &self->figures);
    *has_shape = status == POLYA_OK && self->drawn.shape.count > 0;
    if (status != POLYA_OK)
        file_kind_append(why, self->seems);
    if (!*has_shape)
        return status;
    self->place = self->drawn.lines[0];
    fault note;
    if (self->seems != FILE_TEXT && self->seems != FILE_MATRIX) {
        fault_set(&note, "reading every character as a cell of a figure");
        file_kind_append(&note, self->seems);
        shapes_note(&self->base, self->place, &note);
    }
    const uint32_t line = figure_doubt(&note, &self->drawn);
    if (line > 0)
        shapes_note(&self->base, line, &note);
    return POLYA_OK;
}

/* Shapes of one cell are all alike, so a file of such in different places is likely one shape. */
static void watch_sizes(reader *self)
{
    const cell_list *shape = &self->drawn.shape;
    self->has_larger_shape |= shape->count != 1;
    if (self->has_larger_shape)
        return;
    if (self->shapes_read == 0)
        self->first_cell = shape->cells[0];
    self->has_two_cells |= cell_compare(self->first_cell, shape->cells[0]) != 0;
}

static void give_note(reader *self)
{
    if (self->has_two_cells && !self->has_larger_shape && !self->text) {
        fault note;
        fault_set(&note,
                  "reading %" PRIu64 " shapes of one cell each; for one shape with a cell a line, "
                  "give " INPUT_FORMAT_SETTING " cells%s",
                  self->shapes_read,
                  self->seems == FILE_MATRIX ? ", or matrix if 1 marks a cell" : "");
        shapes_note(&self->base, 1, &note);
    }
    if (self->is_detected && self->note.text[0])
        context_notify(self->base.ctx, POLYA_NOTICE_WARNING, "%s:%" PRIu64 ": %s",
                       input_name(self->from), self->note_line, self->note.text);
    self->is_detected = false;
}

polya_status shapes_next_figure(polya_shapes *shapes, figure **drawn)
{
    reader *self = (reader *)shapes;
    bool has_shape = false;
    const polya_status status = self->read(self, &has_shape);
    *drawn = status == POLYA_OK && has_shape ? &self->drawn : NULL;
    if (*drawn) {
        watch_sizes(self);
        self->shapes_read++;
    } else if (status == POLYA_OK) {
        give_note(self);
    }
    return status;
}

polya_status shapes_explain(polya_shapes *shapes, polya_status status)
{
    const reader *self = (const reader *)shapes;
    if ((status == POLYA_EINPUT || status == POLYA_ELIMIT) && self->note.text[0])
        fault_append(&shapes->ctx->why, "; line %" PRIu64 ": %s", self->note_line, self->note.text);
    return status;
}

static polya_status next_record(polya_shapes *base, const uint8_t **record)
{
    reader *self = (reader *)base;
    fault *why = &base->ctx->why;
    figure *drawn = NULL;
    polya_status status = shapes_next_figure(base, &drawn);
    *record = NULL;
    if (!drawn)
        return status;
    status = shapes_locate(base, record_encode(why, &self->record, &drawn->shape));
    *record = self->record.bytes;
    if (status == POLYA_EINPUT && self->text && !self->note.text[0] &&
        self->figures.style == POLYA_SHAPES_LAYERS)
        fault_append(why,
                     ", read as layers of text; coordinates need commas, or " INPUT_FORMAT_SETTING
                     " lines, and for a flat shape in each paragraph there is " INPUT_FORMAT_SETTING
                     " paragraphs");
    return shapes_explain(base, status);
}

static void close_reader(polya_shapes *base)
{
    reader *self = (reader *)base;
    input_close(self->from);
    csv_shapes_clear(&self->table);
    json_shapes_clear(&self->tree);
    free(self->text);
    free(self->record.bytes);
    free(self);
}

static polya_status start_reading(reader *self, polya_shapes_format format)
{
    fault *why = &self->base.ctx->why;
    if (format == POLYA_SHAPES_PCUBE)
        return start_pcube(self);
    if (format == POLYA_SHAPES_JSON) {
        self->read = read_json;
        self->unit = " shape ";
        return json_shapes_load(why, &self->tree, self->from);
    }
    if (!shapes_are_drawn(format)) {
        self->read = format == POLYA_SHAPES_LINES ? read_line : read_table;
        self->table.is_one_shape = format == POLYA_SHAPES_CELLS;
        return POLYA_OK;
    }
    self->read = read_figure;
    polya_status status = text_file_read_rest(why, &self->text, self->from, MAX_FIGURE_BYTES);
    if (status == POLYA_OK && format == POLYA_SHAPES_MATRIX)
        status = matrix_to_layers(why, &self->text, input_name(self->from));
    self->figures =
        (figure_text){.name = input_name(self->from), .style = format, .rest = self->text};
    return status;
}

polya_status shapes_open(polya_context *ctx, polya_shapes **shapes, input **from,
                         shapes_detection found)
{
    reader *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->base = (polya_shapes){.next = next_record, .close = close_reader, .ctx = ctx};
    self->unit = "";
    self->is_detected = found.is_detected;
    self->seems = found.seems;
    self->from = *from;
    *from = NULL;
    const polya_status status = start_reading(self, found.format);
    if (status == POLYA_OK)
        *shapes = &self->base;
    else
        close_reader(&self->base);
    return status;
}

polya_status polya_shapes_read(polya_context *ctx, polya_shapes **shapes, const char *path,
                               polya_shapes_format format)
{
    if ((unsigned)format >= POLYA_SHAPES_BURRTOOLS)
        return FAIL(&ctx->why, POLYA_EINPUT, "%d is not a polya_shapes_format of a list of shapes",
                    (int)format);
    input *from = NULL;
    shapes_detection found;
    polya_status status = input_open(&ctx->why, &from, ctx, path);
    if (status == POLYA_OK)
        status = shapes_detect(&ctx->why, &found, from, format, false, "polycubes");
    if (status == POLYA_OK)
        status = shapes_open(ctx, shapes, &from, found);
    input_close(from);
    return status;
}
