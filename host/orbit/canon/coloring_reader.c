/* Reads colourings as lines of numbers, lines of digits, or graph6; see <polya/orbit_sample.h>.
 * Brackets may hold a colouring over several lines, or several colourings on one. */
#include "base/array.h"
#include "base/meter.h"
#include "base/text.h"
#include "group/group.h"
#include "io/file_kind.h"
#include "orbit/canon/graph_lines.h"

#include <polya/orbit_sample.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LINE_BYTES = 1 << 26, MOST_TITLES = 6, PLACE_SIZE = 4096 };

#define DIGITS "0123456789"
#define SEPARATORS " \t,;\"'"
#define OPENING "[({"
#define CLOSING "])}"

struct polya_coloring_reader {
    input *from;
    polya_colorings_format format;
    uint32_t degree;
    uint32_t width; /* Of the group's grid, whose rows may stand apart; else the degree. */
    pair_points pairs;
    meter progress;
    uint32_t titles;
    bool has_given, has_noted_sizes;

    const char *rest; /* Of a line of numbers. */
    uint32_t depth;   /* Of the open brackets. */
    uint64_t count;   /* Of the colours so far, which may be too many. */
    uint8_t colors[POLYA_MAX_DEGREE];
    char place[PLACE_SIZE];
};

polya_status polya_coloring_reader_open(polya_context *ctx, polya_coloring_reader **reader,
                                        const char *path, const polya_group *group,
                                        polya_colorings_format format)
{
    if (group_check_points(&ctx->why, group) != POLYA_OK)
        return POLYA_ELIMIT;
    polya_coloring_reader *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    const bool is_grid = group->form == GROUP_GRID || group->form == GROUP_SQUARE;
    self->format = format;
    self->degree = group->degree;
    self->width = is_grid ? group->parts[group->part_count - 1]->degree : group->degree;
    self->pairs = pair_points_of(group);
    self->progress = meter_start(ctx, 1);
    polya_status status = input_open(&ctx->why, &self->from, ctx, path);
    if (status == POLYA_OK) {
        input_start_text(self->from);
        status = file_kind_check(&ctx->why, self->from, 0, "a list of colourings");
    }
    if (status == POLYA_OK)
        *reader = self;
    else
        polya_coloring_reader_free(self);
    return status;
}

void polya_coloring_reader_free(polya_coloring_reader *reader)
{
    if (reader)
        input_close(reader->from);
    free(reader);
}

const char *polya_coloring_reader_place(polya_coloring_reader *reader)
{
    snprintf(reader->place, sizeof reader->place, "%s:%" PRIu64, input_name(reader->from),
             input_line_number(reader->from));
    return reader->place;
}

static void add_color(polya_coloring_reader *self, uint8_t color)
{
    if (self->count < self->degree)
        self->colors[self->count] = color;
    self->count++;
}

static polya_status refuse_count(fault *why, const polya_coloring_reader *self)
{
    return FAIL(why, POLYA_EINPUT,
                "this colouring has %" PRIu64 " colours, but the group has %u points", self->count,
                self->degree);
}

/* At the end of a line or of brackets, the colours must make whole rows. */
static polya_status check_rows(fault *why, const polya_coloring_reader *self)
{
    return self->count > self->degree || self->count % larger(self->width, 1) != 0
               ? refuse_count(why, self)
               : POLYA_OK;
}

/* Reads to the end of the line, or to a bracket that closes a colouring. */
static polya_status scan_numbers(fault *why, polya_coloring_reader *self)
{
    for (const char *at = self->rest; *(at += strspn(at, SEPARATORS));) {
        long long color = 0;
        const char *end = text_scan_whole(&color, at);
        if (end && color >= 0 && color <= UINT8_MAX && strchr(SEPARATORS CLOSING, *end)) {
            add_color(self, (uint8_t)color);
            at = end;
        } else if (strchr(OPENING, *at)) {
            self->depth++;
            at++;
        } else if (strchr(CLOSING, *at) && self->depth > 0) {
            self->depth--;
            self->rest = ++at;
            if (self->count > 0)
                return check_rows(why, self);
        } else {
            return FAIL(why, POLYA_EINPUT,
                        "'%.*s' is not a colour, which is a number from 0 to 255",
                        (int)smaller(1 + strcspn(at + 1, SEPARATORS CLOSING), 40), at);
        }
    }
    self->rest = NULL;
    return self->depth > 0 ? POLYA_OK : check_rows(why, self);
}

/* A full stop is 0, as in a Sudoku. */
static polya_status read_digits(fault *why, polya_coloring_reader *self, const char *word,
                                size_t length)
{
    if (strspn(word, DIGITS ".") < length)
        return FAIL(why, POLYA_EINPUT, "this line has more than digits");
    for (size_t i = 0; i < length; i++)
        add_color(self, word[i] == '.' ? 0 : (uint8_t)(word[i] - '0'));
    return check_rows(why, self);
}

static void note(polya_context *ctx, polya_coloring_reader *self, const char *text)
{
    context_notify(ctx, POLYA_NOTICE_WARNING, "%s: %s", polya_coloring_reader_place(self), text);
}

/* As a list has them: a number after the line's only tab, where no tab parts the colours. */
static void cut_size(polya_context *ctx, polya_coloring_reader *self, char *line)
{
    char *tab = strchr(line + strspn(line, SEPARATORS), '\t');
    if (!tab || !tab[1] || tab[1 + strspn(tab + 1, DIGITS)] ||
        (self->width <= 2 && !strchr(line, ' ') && !isalpha((unsigned char)*line)))
        return;
    *tab = '\0';
    if (!self->has_noted_sizes)
        note(ctx, self, "taking the number after a tab as an orbit's size, and ignoring it");
    self->has_noted_sizes = true;
}

/* pandas numbers its columns from 0. */
static bool numbers_columns(const polya_coloring_reader *self, const char *line)
{
    long long number = 0;
    uint32_t count = 0;
    while ((line = text_scan_whole(&number, line)) && number == count++ && *line == ',')
        line++;
    return line && !*line && number + 1 == count && count == self->degree && count > 2;
}

/* A row with one bad field is no title. */
static bool is_title(const polya_coloring_reader *self, const char *line)
{
    if (strchr(DIGITS OPENING "+-.", *line))
        return false;
    size_t numbers = 0;
    for (; *line; line += strspn(line, SEPARATORS)) {
        numbers += isdigit((unsigned char)*line) != 0;
        line += strcspn(line, SEPARATORS);
    }
    return 2 * numbers < self->width;
}

static polya_status start_line(polya_context *ctx, polya_coloring_reader *self, char *line)
{
    const bool detects = self->format == POLYA_COLORINGS_DETECT;
    const bool is_first = detects && !self->has_given && self->count == 0 && self->depth == 0;
    text_cut_comment(line);
    cut_size(ctx, self, line);
    if (is_first && numbers_columns(self, line))
        note(ctx, self, "taking this line as a colouring; remove it if it numbers the columns");
    line += strspn(line, SEPARATORS);
    size_t length = strlen(line);
    while (length > 0 && strchr(SEPARATORS, line[length - 1]))
        line[--length] = '\0';
    if (length == 0)
        return POLYA_OK;

    if (self->format == POLYA_COLORINGS_GRAPH6 ||
        (detects && self->pairs.vertices > 0 && self->depth == 0 && graph_line_is_valid(line))) {
        self->count += self->degree;
        return graph_line_read(&ctx->why, self->colors, self->pairs, line);
    }
    if (self->format == POLYA_COLORINGS_DIGITS ||
        (detects && self->width > 1 && self->depth == 0 && strspn(line, DIGITS ".") == length))
        return read_digits(&ctx->why, self, line, length);
    if (is_first && is_title(self, line) && self->titles++ < MOST_TITLES)
        note(ctx, self, "ignoring this line as a title");
    else
        self->rest = line;
    return POLYA_OK;
}

static polya_status finish(fault *why, const polya_coloring_reader *self)
{
    if (self->count > 0 && self->depth == 0)
        return refuse_count(why, self);
    if (self->depth > 0)
        return FAIL(why, POLYA_EINPUT, "a bracket is never closed");
    if (self->titles > 0 && !self->has_given)
        return FAIL(why, POLYA_EINPUT,
                    "no line is a colouring, which has a number from 0 to 255 for each point");
    meter_finish(&self->progress);
    return POLYA_OK;
}

polya_status polya_coloring_reader_next(polya_context *ctx, const uint8_t **coloring,
                                        polya_coloring_reader *reader)
{
    *coloring = NULL;
    const double fraction = input_fraction_read(reader->from);
    polya_status status = fraction >= 0 ? meter_set(&reader->progress, fraction) : POLYA_OK;
    for (bool is_at_end = false; status == POLYA_OK && !is_at_end && !*coloring;) {
        char *line = reader->rest ? NULL : input_next_line(reader->from, MAX_LINE_BYTES);
        if (input_status(reader->from) != POLYA_OK)
            return input_status(reader->from);
        is_at_end = !reader->rest && !line;
        if (is_at_end)
            status = finish(&ctx->why, reader);
        else if (line)
            status = start_line(ctx, reader, line);
        if (status == POLYA_OK && reader->rest)
            status = scan_numbers(&ctx->why, reader);
        if (status != POLYA_OK) {
            fault_locate(&ctx->why, "%s: ", polya_coloring_reader_place(reader));
        } else if (reader->count == reader->degree && reader->count > 0 &&
                   (reader->rest || reader->depth == 0)) {
            *coloring = reader->colors;
            reader->count = 0;
            reader->has_given = true;
        }
    }
    return status;
}
