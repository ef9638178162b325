#include "io/text_kind.h"

#include "base/array.h"
#include "io/text_file.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { SUDOKU_CELLS = 81, COMPARED_WORDS = 16 };

typedef struct {
    const char *start;
    size_t length;
} span;

/* The next line that is neither blank nor a comment; empty at the end. */
static span next_line(const char *text)
{
    for (text += strspn(text, " \t\r\n"); *text == '#' || *text == '|';
         text += strspn(text, " \t\r\n"))
        text += strcspn(text, "\r\n");
    return (span){text, strcspn(text, "\r\n")};
}

static bool has_only(span line, const char *characters)
{
    return line.length > 0 && strspn(line.start, characters) >= line.length;
}

static bool is_matrix_row(span line)
{
    return has_only(line, "01 \t,;[]\"");
}

static size_t count_fields(span line)
{
    size_t fields = 0;
    for (size_t i = 0; i < line.length; i++)
        fields += !strchr(" \t,;", line.start[i]) && (i == 0 || strchr(" \t,;", line.start[i - 1]));
    return fields;
}

static bool names_columns(span header, span row)
{
    return !memchr(header.start, '0', header.length) && count_fields(header) > 1 &&
           count_fields(header) == count_fields(row);
}

static bool starts_with_cells(span line)
{
    int length = 0;
    char start[64] = "";
    snprintf(start, sizeof start, "%.*s", (int)smaller(line.length, sizeof start - 1), line.start);
    sscanf(start, "%*[0-9],%*[0-9],%*[0-9]%*[ ]%*[0-9],%*[0-9],%*[0-9]%n", &length);
    return length > 0;
}

static bool starts_with_cycle(span line)
{
    return strncmp(line.start, "Group(", strlen("Group(")) == 0 ||
           strncmp(line.start, "Permutation", strlen("Permutation")) == 0 ||
           (line.start[0] == '(' && has_only(line, "0123456789(), ") &&
            !memmem(line.start, line.length, "0,0", 3) &&
            !memmem(line.start, line.length, "0, 0", 4));
}

static bool has_word(span line, span word)
{
    const char *end = line.start + line.length;
    for (const char *at = line.start; at < end; at += strspn(at, " \t|")) {
        const size_t length = strcspn(at, " \t|\r\n");
        if (length == word.length && memcmp(at, word.start, length) == 0)
            return true;
        at += length;
    }
    return false;
}

/* Whether the option is fewer than the items, and names each of its own once. A figure that is
 * drawn with spaces repeats its marks. */
static bool is_option_of(span option, span items)
{
    const char *at = option.start;
    size_t words = 0;
    for (; at < option.start + option.length && words < COMPARED_WORDS; words++) {
        const span word = {at, strcspn(at, " \t:\r\n")};
        if (!isalnum((unsigned char)*at) || !has_word(items, word) ||
            has_word((span){option.start, (size_t)(at - option.start)}, word))
            return false;
        at += strcspn(at, " \t\r\n");
        at += strspn(at, " \t");
    }
    return words > 1 && option.length < items.length;
}

file_kind text_kind_of(const char *text)
{
    const span first = next_line(text);
    const span second = next_line(first.start + first.length);
    const size_t cells = strspn(first.start, "0123456789.");
    if (starts_with_cells(first))
        return FILE_COORDINATES;
    /* The first row may name the columns, or be the only line. */
    const bool has_rows =
        second.length > 0 ? is_matrix_row(second) : strncmp(first.start, "[[", 2) == 0;
    if (has_rows && (is_matrix_row(first) || names_columns(first, second)) &&
        (memchr(first.start, '0', first.length) || memchr(second.start, '0', second.length)))
        return FILE_MATRIX;
    if (cells == SUDOKU_CELLS)
        return FILE_SUDOKU;
    if (starts_with_cycle(first))
        return FILE_CYCLES;
    return is_option_of(second, first) ? FILE_DLX : FILE_TEXT;
}

polya_status text_kind_read(fault *why, char **text, polya_context *ctx, const char *path,
                            size_t max_bytes, unsigned accepted, const char *wanted)
{
    input *from = NULL;
    polya_status status = input_open(why, &from, ctx, path);
    if (status != POLYA_OK)
        return status;
    input_start_text(from);
    status = wanted ? file_kind_check(why, from, accepted, wanted) : POLYA_OK;
    if (status == POLYA_OK)
        status = text_file_read_rest(why, text, from, max_bytes);
    input_close(from);
    return status;
}
