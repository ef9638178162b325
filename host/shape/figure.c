#include "shape/figure.h"

#include <string.h>

typedef struct {
    fault *why;
    const char *name;
    figure *read;
    uint32_t line;
    cell next;
} scanner;

static const char *after_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Takes the character at `at`, which may be the tail of one. */
static polya_status scan_place(scanner *self, const char *at, const char *empty_marks)
{
    cell_list *shape = &self->read->shape;
    if ((*at & 0xC0) == 0x80)
        return POLYA_OK;
    if ((unsigned char)*at < ' ')
        return FAIL(self->why, POLYA_EINPUT,
                    "%s:%u: a tab or control character has no width; draw empty cells as dots",
                    self->name, self->line);
    if (!strchr(empty_marks, *at)) {
        if (shape->count == POLYA_MAX_SHAPE_CELLS)
            return FAIL(self->why, POLYA_ELIMIT, "%s:%u: a figure may have %d cells", self->name,
                        self->line, POLYA_MAX_SHAPE_CELLS);
        self->read->marks[shape->count] = (char)(*at & 0x80 ? '*' : *at);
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
    const size_t length = content_length(line, "#\n");
    polya_status status = POLYA_OK;
    self->next.at[0] = 0;
    for (size_t i = 0; status == POLYA_OK && i < length; i++)
        status = scan_place(self, line + i, ". ");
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
    for (size_t i = 0; status == POLYA_OK && i < length; i++) {
        if (line[i] == '/')
            self->next = (cell){{0, self->next.at[1], self->next.at[2] + 1}};
        else
            status = scan_place(self, line + i, ".-0 ");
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

polya_status figure_parse(fault *why, figure *read, const char *text, const char *name)
{
    scanner self = {why, name, read, 1, {{0}}};
    read->shape.count = 0;
    read->is_bundgaard = starts_as_bundgaard(text);
    polya_status status = POLYA_OK;
    for (; status == POLYA_OK && *text; text = after_line(text), self.line++)
        status = read->is_bundgaard ? scan_bundgaard(&self, text) : scan_layers(&self, text);
    if (status == POLYA_OK && read->shape.count == 0)
        return FAIL(why, POLYA_EINPUT,
                    "%s:1: the figure is empty; draw cells as * or o, since # starts a comment",
                    name);
    return status;
}

bool figure_write(FILE *to, const cell_list *shape, const char *marks)
{
    const cell sides = cells_extent(shape->cells, shape->count);
    const size_t width = (size_t)sides.at[0] + 1;
    const size_t length = width * (size_t)sides.at[1];
    char *layer = malloc(length);
    for (int z = 0; layer && z < sides.at[2]; z++) {
        for (size_t i = 0; i < length; i++)
            layer[i] = (i + 1) % width ? '.' : '\n';
        for (uint32_t i = 0; i < shape->count; i++) {
            const cell at = shape->cells[i];
            if (at.at[2] == z)
                layer[(size_t)at.at[1] * width + (size_t)at.at[0]] = (char)(marks ? marks[i] : '*');
        }
        fputs(z > 0 ? "\n" : "", to);
        fwrite(layer, 1, length, to);
    }
    const bool has_memory = layer != NULL;
    free(layer);
    return has_memory;
}
