#include "shape/figure.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    fault *why;
    const char *name;
    polya_shapes_format style;
    figure *read;
    uint32_t line;
    cell next;
    uint32_t open_comment; /* The line of one that has just ended a layer. */
} scanner;

#define REFUSE_LINE(self, status, format, ...)                                                     \
    FAIL((self)->why, (status), "%s:%u: " format, (self)->name, (self)->line, __VA_ARGS__)

static const char *after_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Accents that combine, joiners, and what makes a character an emoji. */
static bool has_no_width(uint32_t code)
{
    return (code >= 0x300 && code < 0x370) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
}

bool figure_is_mark(uint32_t code)
{
    const bool is_blank = code == ' ' || code == 0xA0;
    return !text_is_control(code) && !has_no_width(code) && !is_blank && code != '.' && code != '#';
}

/* Takes the character at `*at`, and moves past it. */
static polya_status scan_place(scanner *self, const char **at, const char *empty_marks)
{
    cell_list *shape = &self->read->shape;
    uint32_t mark = 0;
    const size_t length = text_character(&mark, *at);
    if (length == 0)
        return REFUSE_LINE(self, POLYA_EINPUT,
                           "the byte %c is no character in UTF-8; save the file in that encoding",
                           **at);
    *at += length;
    if (text_is_control(mark))
        return REFUSE_LINE(
            self, POLYA_EINPUT,
            "a tab or control character (%c) has no width; draw empty cells as dots%s",
            mark < 0x80 ? (char)mark : '?',
            mark == '\t' ? ", or give " INPUT_FORMAT_SETTING " matrix" : "");
    if (has_no_width(mark))
        return POLYA_OK;
    if (length > 1 || !strchr(empty_marks, (int)mark)) {
        if (shape->count == POLYA_MAX_SHAPE_CELLS)
            return REFUSE_LINE(self, POLYA_ELIMIT, "a figure may have %d cells",
                               POLYA_MAX_SHAPE_CELLS);
        self->read->marks[shape->count] = mark;
        self->read->lines[shape->count] = self->line;
        shape->cells[shape->count++] = self->next;
    }
    self->next.at[0]++;
    return POLYA_OK;
}

/* Without its comment and the blanks before that. */
static size_t content_length(const char *line, const char *stops)
{
    size_t length = strcspn(line, stops);
    while (length > 0 && strchr(" \t", line[length - 1]))
        length--;
    return length;
}

static polya_status scan_layers(scanner *self, const char *line)
{
    figure *read = self->read;
    const size_t length = content_length(line, "#\n");
    const bool is_comment = length == 0 && line[strspn(line, " \t")] == '#';
    if (is_comment &&
        (self->style == POLYA_SHAPES_COMMENTED || self->style == POLYA_SHAPES_PARAGRAPHS))
        return POLYA_OK;
    if (length > 0 && read->parting_comment == 0)
        read->parting_comment = self->open_comment;
    if (length > 0 && line[length] == '#' && read->touching_comment == 0 &&
        (line[length + 1] != ' ' || strchr("#.\n", line[length + strspn(line + length, "# ")])))
        read->touching_comment = self->line;
    if (!is_comment || self->next.at[1] > 0)
        self->open_comment = is_comment ? self->line : 0;

    self->next.at[0] = 0;
    polya_status status = POLYA_OK;
    for (const char *at = line; status == POLYA_OK && at < line + length;)
        status = scan_place(self, &at, ". ");
    self->next.at[2] += length == 0 && self->next.at[1] > 0;
    self->next.at[1] = length == 0 ? 0 : self->next.at[1] + 1;
    return status;
}

static polya_status scan_bundgaard(scanner *self, const char *line)
{
    line += strspn(line, " \t");
    const size_t length = content_length(line, ";\n");
    const bool is_header = strncmp(line, "/SOMA", strlen("/SOMA")) == 0;
    if (is_header && self->read->shape.count > 0)
        return FAIL(self->why, POLYA_EINPUT,
                    "%s:%u: a second figure; put each in a file of its own", self->name,
                    self->line);
    if (length == 0 || is_header || *line == '#')
        return POLYA_OK;
    if (*line != '/')
        return FAIL(self->why, POLYA_EINPUT,
                    "%s:%u: in Bundgaard's notation each row starts with /", self->name,
                    self->line);
    polya_status status = POLYA_OK;
    self->next.at[2] = -1;
    for (const char *at = line; status == POLYA_OK && at < line + length;) {
        if (*at == '/') {
            self->next = (cell){{0, self->next.at[1], self->next.at[2] + 1}};
            at++;
        } else {
            status = scan_place(self, &at, ".-0 ");
        }
    }
    self->next.at[1]++;
    return status;
}

static bool starts_as_bundgaard(const char *text)
{
    text += strspn(text, " \t\n");
    while (*text == '#' || *text == ';') {
        text = after_line(text);
        text += strspn(text, " \t\n");
    }
    return *text == '/';
}

/* Takes out every second column, which must be empty. */
static polya_status close_spaces(scanner *self)
{
    cell_list *shape = &self->read->shape;
    const int parity = shape->count > 0 ? shape->cells[0].at[0] % 2 : 0;
    for (uint32_t i = 0; i < shape->count; i++) {
        self->line = self->read->lines[i];
        if (shape->cells[i].at[0] % 2 != parity)
            return REFUSE_LINE(self, POLYA_EINPUT,
                               "in spaced layers only every second column has cells, and not "
                               "column %d",
                               shape->cells[i].at[0] + 1);
        shape->cells[i].at[0] /= 2;
    }
    return POLYA_OK;
}

static bool is_heading(const char *line)
{
    return strncmp(line, FIGURE_HEADING, strlen(FIGURE_HEADING)) == 0;
}

static bool is_at_next_figure(const scanner *self, const figure_text *from)
{
    if (self->read->shape.count == 0)
        return false;
    return (from->style == POLYA_SHAPES_PARAGRAPHS && self->next.at[1] == 0) ||
           (from->has_headings && is_heading(from->rest));
}

polya_status figure_parse(fault *why, figure *read, figure_text *from)
{
    const bool is_first = from->lines_read == 0;
    scanner self = {.why = why, .name = from->name, .style = from->style, .read = read};
    read->shape.count = read->parting_comment = read->touching_comment = 0;
    read->is_bundgaard = from->style == POLYA_SHAPES_LAYERS && starts_as_bundgaard(from->rest);
    from->has_headings |= is_first && is_heading(from->rest);
    polya_status status = POLYA_OK;
    for (; status == POLYA_OK && *from->rest && !is_at_next_figure(&self, from);
         from->rest = after_line(from->rest)) {
        self.line = ++from->lines_read;
        status = (read->is_bundgaard ? scan_bundgaard : scan_layers)(&self, from->rest);
    }
    if (status == POLYA_OK && is_first && read->shape.count == 0)
        return FAIL(why, POLYA_EINPUT,
                    "%s:1: the figure is empty; draw cells as * or o, since # starts a comment",
                    from->name);
    return status == POLYA_OK && from->style == POLYA_SHAPES_SPACED ? close_spaces(&self) : status;
}

bool figure_write(FILE *to, const cell_list *shape, const uint32_t *marks)
{
    const cell sides = cells_extent(shape->cells, shape->count);
    const size_t width = (size_t)sides.at[0] + 1;
    const size_t length = width * (size_t)sides.at[1];
    uint32_t *layer = calloc(length, sizeof *layer);
    for (int z = 0; layer && z < sides.at[2]; z++) {
        for (size_t i = 0; i < length; i++)
            layer[i] = (i + 1) % width ? '.' : '\n';
        for (uint32_t i = 0; i < shape->count; i++) {
            const cell at = shape->cells[i];
            if (at.at[2] == z)
                layer[(size_t)at.at[1] * width + (size_t)at.at[0]] = marks ? marks[i] : '*';
        }
        fputs(z > 0 ? "\n" : "", to);
        for (size_t i = 0; i < length; i++) {
            const character_text mark = text_of_character(layer[i]);
            for (const char *byte = mark.text; *byte; byte++)
                putc_unlocked(*byte, to);
        }
    }
    const bool has_memory = layer != NULL;
    free(layer);
    return has_memory;
}
