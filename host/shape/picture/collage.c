#include "shape/picture/collage.h"

#include "base/array.h"
#include "io/sink.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { UNITS_A_PIXEL = 3, MARGIN = 60, USUAL_ELEMENT_BYTES = 256, MOST_WIDTH_OVER_HEIGHT = 3 };

/* Where to write that many further bytes; NULL when memory runs out. */
static char *make_room(collage *self, size_t bytes)
{
    char *text = array_reserve(self->text, &self->text_capacity, self->length + bytes, 1);
    self->text = text ? text : self->text;
    self->is_out_of_memory |= !text;
    return text ? text + self->length : NULL;
}

void collage_print(collage *self, const char *format, ...)
{
    size_t room = USUAL_ELEMENT_BYTES;
    for (char *end = NULL; (end = make_room(self, room));) {
        va_list values;
        va_start(values, format);
        const size_t length = (size_t)vsnprintf(end, room, format, values);
        va_end(values);
        if (length < room) {
            self->length += length;
            return;
        }
        room = length + 1;
    }
}

void collage_end_panel(collage *self, int64_t width, int64_t height)
{
    panel *panels = array_reserve(self->panels, &self->capacity, self->count + 1, sizeof *panels);
    self->is_out_of_memory |= !panels;
    if (!panels)
        return;
    self->panels = panels;
    panels[self->count++] = (panel){self->length, width, height};
}

static int64_t column_width(const collage *self, size_t column, size_t columns)
{
    int64_t width = 0;
    for (size_t i = column; i < self->count; i += columns)
        width = self->panels[i].width > width ? self->panels[i].width : width;
    return width;
}

static int64_t row_height(const collage *self, size_t first, size_t columns)
{
    int64_t height = 0;
    for (size_t i = first; i < smaller(first + columns, self->count); i++)
        height = self->panels[i].height > height ? self->panels[i].height : height;
    return height;
}

static panel grid_size(const collage *self, size_t columns, int gap)
{
    panel size = {0};
    for (size_t column = 0; column < smaller(columns, self->count); column++)
        size.width += (column > 0 ? gap : 0) + column_width(self, column, columns);
    for (size_t first = 0; first < self->count; first += columns)
        size.height += (first > 0 ? gap : 0) + row_height(self, first, columns);
    return size;
}

size_t collage_columns_within(const collage *self, int64_t width, int gap)
{
    size_t most = 1;
    while (most < self->count && grid_size(self, most + 1, gap).width <= width)
        most++;
    const size_t rows = (self->count + most - 1) / most;
    return rows > 0 ? (self->count + rows - 1) / rows : 1;
}

size_t collage_columns_for_screen(const collage *self, int gap)
{
    size_t columns = 1;
    for (; columns < self->count; columns++) {
        const panel size = grid_size(self, columns + 1, gap);
        if (size.width > MOST_WIDTH_OVER_HEIGHT * size.height)
            break;
        if (size.width >= size.height)
            return collage_columns_within(self, size.width, gap);
    }
    return columns;
}

static void clear(collage *self)
{
    free(self->text);
    free(self->panels);
    *self = (collage){0};
}

static void copy_panel(collage *whole, const collage *parts, size_t number, int64_t x, int64_t y)
{
    const size_t start = number > 0 ? parts->panels[number - 1].end : 0;
    const size_t length = parts->panels[number].end - start;
    if (length == 0)
        return;
    collage_print(whole, "<g transform=\"translate(%" PRId64 " %" PRId64 ")\">\n", x, y);
    char *end = make_room(whole, length);
    if (end) {
        memcpy(end, parts->text + start, length);
        whole->length += length;
    }
    collage_print(whole, "</g>\n");
}

int64_t collage_nest(collage *whole, collage *parts, size_t columns, int gap)
{
    int64_t *lefts = calloc(columns + 1, sizeof *lefts);
    whole->is_out_of_memory |= parts->is_out_of_memory || !lefts;
    for (size_t column = 0; lefts && column < columns; column++)
        lefts[column + 1] = lefts[column] + column_width(parts, column, columns) + gap;
    int64_t top = 0;
    for (size_t i = 0; lefts && i < parts->count; i++) {
        if (i > 0 && i % columns == 0)
            top += row_height(parts, i - columns, columns) + gap;
        copy_panel(whole, parts, i, lefts[i % columns], top);
    }
    const panel size = grid_size(parts, columns, gap);
    collage_end_panel(whole, size.width, size.height);
    free(lefts);
    clear(parts);
    return size.width;
}

static void write_page(FILE *to, const collage *page)
{
    const int64_t width = MARGIN + page->panels[0].width + MARGIN;
    const int64_t height = MARGIN + page->panels[0].height + MARGIN;
    fprintf(to,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%" PRId64 "\" height=\"%" PRId64
            "\" "
            "viewBox=\"0 0 %" PRId64 " %" PRId64 "\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<g transform=\"translate(%d %d)\" fill=\"" INK "\" stroke-linecap=\"round\" "
            "stroke-linejoin=\"round\" font-family=\"sans-serif\">\n",
            width / UNITS_A_PIXEL, height / UNITS_A_PIXEL, width, height, MARGIN, MARGIN);
    fwrite(page->text, 1, page->length, to);
    fputs("</g>\n</svg>\n", to);
}

polya_status collage_finish(fault *why, FILE *to, const char *name, collage *page, int gap,
                            polya_status status)
{
    collage whole = {.is_out_of_memory = page->is_out_of_memory};
    if (status == POLYA_OK && page->count > 0)
        collage_nest(&whole, page, collage_columns_for_screen(page, gap), gap);
    else
        clear(page);
    if (status == POLYA_OK && whole.is_out_of_memory)
        status = OUT_OF_MEMORY(why);
    if (status == POLYA_OK && whole.count > 0)
        write_page(to, &whole);
    clear(&whole);
    return sink_finish(&(sink){.why = why, .to = to, .name = name}, status);
}
