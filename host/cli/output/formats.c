#include <stdio.h> /* First, or gmp.h leaves out gmp_fprintf. */

#include "cli/output/formats.h"

#include <csv.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>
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
        putc_unlocked((unsigned char)*text < ' ' ? ' ' : *text, to);
}

/* libcsv quotes all that it writes, so it gets only the cells that need that. A leading apostrophe
 * keeps a spreadsheet from running text as a formula. */
static bool put_csv_cell(FILE *to, const char *text, polya_column_type type)
{
    const bool is_formula =
        type == POLYA_COLUMN_TEXT && text[0] && text[1] && strchr("=+-@", text[0]);
    if (!is_formula && !strpbrk(text, ",\"\r\n")) {
        fputs_unlocked(text, to);
        return true;
    }
    char *cell = NULL;
    const int length = asprintf(&cell, "%s%s", is_formula ? "'" : "", text);
    if (length < 0)
        return false;
    csv_fwrite(to, cell, (size_t)length);
    free(cell);
    return true;
}

static bool put_separated(FILE *to, const table_view *view, char separator, size_t first_line)
{
    const size_t lines = line_count(view);
    for (size_t line = first_line; line < lines; line++) {
        for (size_t place = 0; place < view->column_count; place++) {
            if (separator != ',')
                put_on_one_line(to, text_at(view, line, place));
            else if (!put_csv_cell(to, text_at(view, line, place), type_at(view, place)))
                return false;
            putc_unlocked(place + 1 < view->column_count ? separator : '\n', to);
        }
    }
    return true;
}

static void put_aligned(FILE *to, size_t widths[MAX_COLUMNS], const table_view *view,
                        size_t first_line)
{
    for (size_t line = first_line; line < line_count(view); line++) {
        for (size_t place = 0; place < view->column_count; place++) {
            const size_t length = strlen(text_at(view, line, place));
            widths[place] = length > widths[place] ? length : widths[place];
        }
    }
    for (size_t line = first_line; line < line_count(view); line++) {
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

/* Jansson writes only whole values, so the brackets around the rows are ours. This takes over the
 * value, and writes it after `before` and the key, which is a plain word. */
static bool put_json_member(FILE *to, const char *before, const char *key, json_t *value)
{
    fputs_unlocked(before, to);
    putc_unlocked('"', to);
    fputs_unlocked(key, to);
    fputs_unlocked("\": ", to);
    const bool is_written = json_dumpf(value, to, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12)) == 0;
    json_decref(value);
    return is_written || ferror(to);
}

static json_t *json_of(const char *cell, polya_column_type type)
{
    if (type != POLYA_COLUMN_NUMBER)
        return json_string(cell);
    return cell[0] ? json_loads(cell, JSON_DECODE_ANY, NULL) : json_null();
}

/* A row's closing brace waits for the next row, so that a message between two pieces finds the line
 * empty. */
static bool put_json_rows(table_writer *self, const table_view *view)
{
    for (size_t line = 1; line < line_count(view); line++) {
        fputs_unlocked(self->has_rows ? "    },\n    {" : "{\n  \"rows\": [\n    {", self->to);
        self->has_rows = true;
        for (size_t place = 0; place < view->column_count; place++) {
            const char *text = text_at(view, line, place);
            if (!put_json_member(self->to, place > 0 ? ",\n      " : "\n      ",
                                 text_at(view, 0, place), json_of(text, type_at(view, place))))
                return false;
        }
        putc_unlocked('\n', self->to);
    }
    return true;
}

bool format_rows(table_writer *self, const table_view *view)
{
    const size_t first_line =
        self->has_header || self->format == FORMAT_BFILE || self->format == FORMAT_LINES;
    static const char separators[] = {
        [FORMAT_TSV] = '\t', [FORMAT_CSV] = ',', [FORMAT_BFILE] = ' ', [FORMAT_LINES] = '\t'};
    bool has_memory = true;
    if (self->format == FORMAT_JSON)
        has_memory = put_json_rows(self, view);
    else if (self->format == FORMAT_ALIGNED)
        put_aligned(self->to, self->widths, view, first_line);
    else
        has_memory = put_separated(self->to, view, separators[self->format], first_line);
    self->has_header = true;
    return has_memory;
}

bool format_end(table_writer *self, const polya_table *table, double seconds)
{
    if (self->format != FORMAT_JSON)
        return true;
    static const char next[] = ",\n  ";
    FILE *to = self->to;
    const char *check = polya_table_check(table);
    fputs(self->has_rows ? "    }\n  ]" : "{\n  \"rows\": []", to);
    bool has_memory =
        put_json_member(to, next, "method", json_string(polya_table_method(table))) &&
        put_json_member(to, next, "device", json_string(polya_table_device(table))) &&
        put_json_member(to, next, "version", json_string(polya_version())) &&
        put_json_member(to, next, "seconds", json_real(round(1000 * seconds) / 1000)) &&
        (!check[0] || put_json_member(to, next, "double_check", json_string(check)));
    const char *name = NULL;
    const char *detail = NULL;
    for (size_t i = 0; has_memory && (detail = polya_table_detail(table, &name, i)); i++)
        has_memory = put_json_member(to, next, name, json_string(detail));
    if (has_memory)
        fputs("\n}\n", to);
    return has_memory;
}

/* "1^3 2^1" becomes x_1^3*x_2. */
static void put_monomial(FILE *to, const char *type)
{
    if (!*type)
        fputc('1', to);
    for (char *rest = (char *)type; *rest;) {
        fputs(rest == type ? "x_" : "*x_", to);
        fprintf(to, "%lu", strtoul(rest, &rest, 10));
        const unsigned long cycles = strtoul(rest + 1, &rest, 10);
        if (cycles > 1)
            fprintf(to, "^%lu", cycles);
    }
}

static void put_polynomial(FILE *to, const polya_table *index)
{
    mpz_t elements, order;
    mpz_inits(elements, order, NULL);
    for (size_t row = 0; polya_table_integer(index, elements, row, 1); row++) {
        mpz_add(order, order, elements);
        fputc(row > 0 ? '+' : '(', to);
        if (mpz_cmp_ui(elements, 1) > 0)
            fprintf(to, "%s*", polya_table_text(index, row, 1));
        put_monomial(to, polya_table_text(index, row, 0));
    }
    gmp_fprintf(to, ")/%Zd\n", order);
    mpz_clears(elements, order, NULL);
}

bool format_table(FILE *to, const table_view *view, table_format format)
{
    if (format == FORMAT_POLYNOMIAL) {
        put_polynomial(to, view->table);
        return true;
    }
    table_writer writer = {.to = to, .format = format};
    return format_rows(&writer, view) &&
           format_end(&writer, view->table, polya_table_seconds(view->table));
}
