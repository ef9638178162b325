#include "sudoku/formats/remark.h"

#include "base/array.h"
#include "sudoku/formats/unicode.h"

#include <stdlib.h>
#include <string.h>

static void append(grid_remark *self, const char *text, size_t length)
{
    length = smaller(length, sizeof self->text - 1 - self->length);
    memcpy(self->text + self->length, text, length);
    self->text[self->length += length] = '\0';
}

static size_t length_without(const char *text, size_t length, const char *last_marks)
{
    while (length > 0 && strchr(last_marks, text[length - 1]))
        length--;
    return length;
}

void remark_clear(grid_remark *self)
{
    if (self)
        self->text[self->length = 0] = '\0';
}

void remark_start_line(grid_remark *self, const char *line)
{
    if (!self)
        return;
    *stpncpy(self->typed, line, strnlen(line, MAX_LINE_BYTES)) = '\0';
    self->line = line;
}

char *remark_restore_line(const grid_remark *self, char *line)
{
    return self ? memcpy(line, self->typed, strlen(self->typed) + 1) : line;
}

static const char *as_typed(const grid_remark *self, const char *at)
{
    return skip_respelled(self->typed, (size_t)(at - self->line));
}

void remark_add_before(grid_remark *self, const char *cells)
{
    if (!self || strspn(self->line, " \t+-*=|.") >= (size_t)(cells - self->line))
        return;
    const char *end =
        self->line + length_without(self->line, (size_t)(cells - self->line), " \t,;:\"'([{");
    const char *start = self->typed + strspn(self->typed, " \t");
    if (as_typed(self, end) > start)
        append(self, start, (size_t)(as_typed(self, end) - start));
}

void remark_add_after(grid_remark *self, const char *end)
{
    if (self)
        remark_add_typed(self, as_typed(self, end + strspn(end, "\"')]}|")));
}

void remark_add_typed(grid_remark *self, const char *rest)
{
    if (!self)
        return;
    rest += strspn(rest, " ");
    rest += *rest && strchr("\t,;:", *rest);
    rest += strspn(rest, " ");
    const size_t length = length_without(rest, strlen(rest), " \t");
    if (self->length > 0 && length > 0)
        append(self, " ", 1);
    append(self, rest, length);
}

void remark_add_fields(grid_remark *self, const csv_record *record, char delimiter, size_t first,
                       size_t end)
{
    if (!self)
        return;
    /* A record of several lines keeps the respelling of its first. */
    if (csv_record_split(&self->typed_record, self->typed, delimiter) &&
        self->typed_record.count == record->count)
        record = &self->typed_record;
    for (size_t i = 0, added = 0; i < record->count; i++) {
        if (i >= first && i < end)
            continue;
        append(self, &delimiter, added++ > 0);
        append(self, csv_record_field(record, i), strlen(csv_record_field(record, i)));
    }
}

void remark_set_title(grid_remark *self, bool is_title)
{
    if (!self)
        return;
    const char *title = is_title ? self->typed + strspn(self->typed, " \t") : "";
    *stpncpy(self->title, title, length_without(title, strlen(title), " \t,;:")) = '\0';
}

void remark_free(grid_remark *self)
{
    if (self)
        csv_record_free(&self->typed_record);
    free(self);
}
