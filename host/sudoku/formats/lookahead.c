#include "sudoku/formats/lookahead.h"

#include "base/text.h"
#include "sudoku/formats/quotes.h"
#include "sudoku/formats/unicode.h"

#include <ctype.h>
#include <string.h>

/* A puzzle and its solution. With more, the lines are records that each hold a puzzle. */
enum { MOST_BESIDE = 2, SHORTEST_ROW = 9 };

static void add_line(line_window *self, const char *line, size_t end)
{
    window_line *added = &self->lines[self->count];
    const size_t size = strlen(line) + 1;
    memmove(added->raw, line, size);
    memcpy(added->text, added->raw, size);
    const char *cells = find_line_of_cells(added->raw);
    const size_t start = cells ? (size_t)(cells - added->raw) : 0;
    const bool is_beside =
        start > SHORTEST_ROW && strchr(" \t,;|", cells[-1]) && start > strspn(added->raw, " \t,;");
    added->beside = is_beside ? start : 0;
    added->end = end;
    if (is_beside)
        added->text[cells[-1] == '|' ? start : start - 1] = '\0';
    respell_in_ascii(added->text);
    self->besides += is_beside;
    self->has_ended = self->besides > MOST_BESIDE;
    self->count += !self->has_ended;
}

bool window_start(line_window *self, const char *line)
{
    if (strnlen(line, WINDOW_LINE_BYTES) == WINDOW_LINE_BYTES)
        return false;
    self->count = self->besides = self->taken = 0;
    add_line(self, line, 0);
    return true;
}

/* -1 at the end of the input. */
static int byte_at(input *from, size_t offset)
{
    const uint8_t *bytes = NULL;
    return input_peek_text(from, &bytes, offset + 1) > offset ? bytes[offset] : -1;
}

static void peek_line(line_window *self, input *from)
{
    size_t start = self->lines[self->count - 1].end;
    start += start > 0 && byte_at(from, start - 1) == '\r' && byte_at(from, start) == '\n';
    char line[WINDOW_LINE_BYTES];
    size_t length = 0;
    int byte = 0;
    while (length < sizeof line && (byte = byte_at(from, start + length)) > 0 && byte != '\n' &&
           byte != '\r')
        line[length++] = (char)byte;
    self->has_ended = length == sizeof line || byte == 0 || (byte < 0 && length == 0);
    if (self->has_ended)
        return;
    line[length] = '\0';
    text_normalize(line);
    const char *unquoted = unquote_line(line);
    add_line(self, unquoted ? unquoted : "#", start + length + (byte > 0));
}

const char *window_text(line_window *self, grid_scan *scan, size_t index)
{
    while (index >= self->count && self->count < WINDOW_LINES && !self->has_ended)
        peek_line(self, scan->from);
    return index < self->count ? self->lines[index].text : NULL;
}

size_t window_skip_gaps(line_window *self, grid_scan *scan, size_t index)
{
    for (const char *text; (text = window_text(self, scan, index)); index++)
        if (!line_is_comment(text) && !line_is_frame(text))
            break;
    return index;
}

bool window_split_text(line_window *self, const grid_scan *scan, const char *text)
{
    line_split(&self->row, text, scan->width);
    return self->row.kind == LINE_ROW;
}

bool window_split_fields(line_window *self, const char *text, char delimiter)
{
    const csv_record *record = &self->record;
    if (!csv_record_split(&self->record, text, delimiter) || record->count > MAX_WORDS)
        return false;
    const size_t border = delimiter == '|' && record->count > 1 && !*csv_record_field(record, 0) &&
                          !*csv_record_field(record, record->count - 1);
    split_start(&self->row, LINE_ROW);
    for (size_t i = border; i < record->count - border; i++)
        self->row.words[self->row.count++] = word_of_field(csv_record_field(record, i));
    return true;
}

bool is_plain_cell(const char *word, size_t side)
{
    const size_t length = strlen(word);
    if (length <= 1)
        return length == 0 || is_blank_mark(*word) || isdigit((unsigned char)*word) ||
               (side > 9 && isalpha((unsigned char)*word));
    if (side > 9)
        return length == 2 && strspn(word, "0123456789") == 2;
    return strpbrk(word, "123456789") && !strpbrk(word, " \t.,;:/0abcdefghijklmnopqrstuv");
}

bool is_record(const char *text)
{
    return strpbrk(text + strspn(text, " \t"), "\t,;") != NULL;
}

void window_free(line_window *self)
{
    csv_record_free(&self->record);
}
