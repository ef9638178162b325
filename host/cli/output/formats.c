#include "cli/output/formats.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

/* Line 0 is the header. */
static size_t line_count(const table_view *view)
{
    return 1 + polya_table_rows(view->table) - view->first_row;
}

static const char *text_at(const table_view *view, size_t line, size_t place)
{
    const size_t column = view->columns[place];
    return line == 0 ? polya_table_column_name(view->table, column)
                     : polya_table_text(view->table, view->first_row + line - 1, column);
}

static polya_column_type type_at(const table_view *view, size_t place)
{
    return polya_table_column_type(view->table, view->columns[place]);
}

static void put_on_one_line(FILE *to, const char *text)
{
    for (; *text; text++)
        fputc((unsigned char)*text < ' ' ? ' ' : *text, to);
}

/* A leading apostrophe keeps a spreadsheet from running text as a formula. */
static void put_csv_cell(FILE *to, const char *text, polya_column_type type)
{
    const bool is_formula =
        type == POLYA_COLUMN_TEXT && text[0] && text[1] && strchr("=+-@", text[0]);
    const char *quote = is_formula || strpbrk(text, ",\"\r\n") ? "\"" : "";
    fprintf(to, "%s%s", quote, is_formula ? "'" : "");
    for (; *text; text++)
        fprintf(to, "%c%s", *text, *text == '"' ? "\"" : "");
    fputs(quote, to);
}

static void put_separated(FILE *to, const table_view *view, char separator, bool has_header)
{
    for (size_t line = !has_header; line < line_count(view); line++) {
        for (size_t place = 0; place < view->column_count; place++) {
            if (separator == ',')
                put_csv_cell(to, text_at(view, line, place), type_at(view, place));
            else
                put_on_one_line(to, text_at(view, line, place));
            fputc(place + 1 < view->column_count ? separator : '\n', to);
        }
    }
}

static void put_aligned(FILE *to, const table_view *view)
{
    size_t widths[MAX_COLUMNS] = {0};
    for (size_t line = 0; line < line_count(view); line++) {
        for (size_t place = 0; place < view->column_count; place++) {
            const size_t length = strlen(text_at(view, line, place));
            widths[place] = length > widths[place] ? length : widths[place];
        }
    }
    for (size_t line = 0; line < line_count(view); line++) {
        for (size_t place = 0; place < view->column_count; place++) {
            const char *text = text_at(view, line, place);
            const int padding = (int)(widths[place] - strlen(text));
            const bool is_text = type_at(view, place) == POLYA_COLUMN_TEXT;
            fprintf(to, "%*s", is_text ? 0 : padding, "");
            put_on_one_line(to, text);
            if (place + 1 < view->column_count)
                fprintf(to, "%*s  ", is_text ? padding : 0, "");
        }
        fputc('\n', to);
    }
}

static json_t *json_row(const table_view *view, size_t line)
{
    json_t *row = json_object();
    for (size_t place = 0; row && place < view->column_count; place++) {
        const char *text = text_at(view, line, place);
        json_t *value = type_at(view, place) == POLYA_COLUMN_NUMBER
                            ? json_loads(text, JSON_DECODE_ANY, NULL)
                            : json_string(text);
        if (json_object_set_new(row, text_at(view, 0, place), value) != 0) {
            json_decref(row);
            row = NULL;
        }
    }
    return row;
}

static bool put_json(FILE *to, const table_view *view)
{
    const polya_table *table = view->table;
    const char *check = polya_table_check(table);
    json_t *whole = json_pack(
        "{s:[], s:s, s:s, s:s, s:f, s:s*}", "rows", "method", polya_table_method(table), "device",
        polya_table_device(table), "version", polya_version(), "seconds",
        round(1000 * polya_table_seconds(table)) / 1000, "double_check", check[0] ? check : NULL);
    bool has_memory = whole != NULL;
    for (size_t line = 1; has_memory && line < line_count(view); line++)
        has_memory =
            json_array_append_new(json_object_get(whole, "rows"), json_row(view, line)) == 0;
    if (has_memory) {
        json_dumpf(whole, to, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
        fputc('\n', to);
    }
    json_decref(whole);
    return has_memory;
}

bool format_table(FILE *to, const table_view *view, table_format format)
{
    switch (format) {
    case FORMAT_TSV:
        put_separated(to, view, '\t', true);
        break;
    case FORMAT_CSV:
        put_separated(to, view, ',', true);
        break;
    case FORMAT_BFILE:
        put_separated(to, view, ' ', false);
        break;
    case FORMAT_ALIGNED:
        put_aligned(to, view);
        break;
    case FORMAT_JSON:
        return put_json(to, view);
    }
    return true;
}
