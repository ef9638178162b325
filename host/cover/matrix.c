#include "cover/matrix.h"

#include "base/array.h"
#include "base/text.h"
#include "cover/dlx.h"
#include "io/csv.h"
#include "io/json_values.h"

#include <ctype.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_COLUMNS = 1 << 20 };

typedef struct {
    fault *why;
    const char *name;
    const char *unit; /* Of the place, if that is no line. */
    size_t place;
    FILE *to;
    json_t *items;       /* Their names; empty before the first row. */
    const char **fields; /* Of the row. */
    size_t count, capacity;
    size_t empty_rows;
    bool has_row_names; /* In a first column, which has no name itself. */
} converter;

#define REFUSE_ROW(self, status, format, ...)                                                      \
    FAIL((self)->why, (status), "%s:%s%zu: " format, (self)->name, (self)->unit, (self)->place,    \
         __VA_ARGS__)

static polya_status add_field(converter *self, const char *field)
{
    if (self->count == MAX_COLUMNS)
        return REFUSE_ROW(self, POLYA_ELIMIT, "a matrix may have %d columns", MAX_COLUMNS);
    const char **fields =
        array_reserve(self->fields, &self->capacity, self->count + 1, sizeof *fields);
    if (!fields)
        return OUT_OF_MEMORY(self->why);
    self->fields = fields;
    long long value = 0;
    const char *rest = text_scan_whole(&value, field);
    const bool is_long_bit = rest && !*rest && strpbrk(field, ".eE") && (value == 0 || value == 1);
    const char *bit = value ? "1" : "0";
    if (strcasecmp(field, "true") == 0 || strcasecmp(field, "false") == 0)
        field = tolower((unsigned char)*field) == 't' ? "1" : "0";
    fields[self->count++] = is_long_bit ? bit : field;
    return POLYA_OK;
}

static bool is_bit(const char *field)
{
    return (*field == '0' || *field == '1') && !field[1];
}

/* As pandas names columns: 0, 1, 2, and so on. */
static bool counts_from_zero(const converter *self)
{
    for (size_t i = 0; i < self->count; i++) {
        long long value = 0;
        const char *rest = text_scan_whole(&value, self->fields[i]);
        if (!rest || *rest || value != (long long)i)
            return false;
    }
    return self->count > 2 || self->has_row_names;
}

/* Any other row of names has no 0, and is not all 1. So a slip in the first row makes no header of
 * it. */
static bool is_header(const converter *self)
{
    if (counts_from_zero(self))
        return true;
    size_t ones = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (strcmp(self->fields[i], "0") == 0)
            return false;
        ones += is_bit(self->fields[i]);
    }
    return ones < 2 && ones < self->count;
}

static polya_status write_items(converter *self, bool are_named)
{
    for (size_t i = 0; i < self->count; i++) {
        const char *field = self->fields[i];
        json_t *item = are_named ? json_string(field) : json_sprintf("%zu", i + 1);
        if (json_array_append_new(self->items, item) != 0 ||
            (are_named && (!*field || strpbrk(field, " \t\f\v:|"))))
            return REFUSE_ROW(
                self, POLYA_EINPUT,
                "the name of an item is a word in UTF-8 with no : or |, unlike '%.40s'", field);
        fprintf(self->to, "%s ", json_string_value(item));
    }
    fputc('\n', self->to);
    return POLYA_OK;
}

static polya_status write_row(converter *self)
{
    if (json_array_size(self->items) == 0) {
        const bool are_named = is_header(self);
        const polya_status status = write_items(self, are_named);
        if (status != POLYA_OK || are_named)
            return status;
    }
    if (self->count != json_array_size(self->items))
        return REFUSE_ROW(self, POLYA_EINPUT, "this row has %zu columns, and the first has %zu",
                          self->count, json_array_size(self->items));
    size_t ones = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (!is_bit(self->fields[i]))
            return REFUSE_ROW(self, POLYA_EINPUT, "column %zu has '%.40s', and not 0 or 1", i + 1,
                              self->fields[i]);
        if (*self->fields[i] == '1')
            fprintf(self->to, "%s%s", ones++ > 0 ? " " : "",
                    json_string_value(json_array_get(self->items, i)));
    }
    self->empty_rows += ones == 0;
    fputc('\n', self->to);
    if (ftell(self->to) > MAX_DLX_BYTES)
        return REFUSE_ROW(self, POLYA_ELIMIT, "a problem may take %d MB in DLX",
                          MAX_DLX_BYTES >> 20);
    return POLYA_OK;
}

static polya_status split_record(converter *self, csv_record *record, const char *line,
                                 char delimiter)
{
    if (!csv_record_split(record, line, delimiter))
        return REFUSE_ROW(self, POLYA_EINPUT, "%s", "a quote is never closed");
    polya_status status = POLYA_OK;
    const bool is_first = json_array_size(self->items) == 0;
    if (is_first)
        self->has_row_names = !*csv_record_field(record, 0);
    for (size_t i = self->has_row_names; status == POLYA_OK && i < record->count; i++)
        status = add_field(self, csv_record_field(record, i));
    while (self->count > 0 && !*self->fields[self->count - 1])
        self->count--;
    if (status == POLYA_OK && is_first && self->has_row_names && self->count > 0 &&
        !is_header(self))
        return REFUSE_ROW(self, POLYA_EINPUT, "%s", "column 1 has '', and not 0 or 1");
    self->has_row_names &= !is_first || self->count > 0;
    return status;
}

static polya_status split_line(converter *self, csv_record *record, char *line)
{
    const char *delimiter = strpbrk(line, ",;\t");
    if (delimiter)
        return split_record(self, record, line, *delimiter);
    polya_status status = POLYA_OK;
    for (char *bracket = line; (bracket = strpbrk(bracket, "[]"));) /* As NumPy prints them. */
        *bracket = ' ';
    if (!line[strspn(line, "01 ")]) {
        for (; status == POLYA_OK && *line; line++)
            if (*line != ' ')
                status = add_field(self, *line == '1' ? "1" : "0");
        return status;
    }
    for (char *word; status == POLYA_OK && (word = strsep(&line, " "));)
        status = *word ? add_field(self, word) : POLYA_OK;
    return status;
}

static polya_status convert_lines(converter *self, char *text)
{
    csv_record record = {0};
    polya_status status = POLYA_OK;
    for (char *line; status == POLYA_OK && (line = strsep(&text, "\n"));) {
        self->place++;
        self->count = 0;
        text_cut_comment(line);
        if (*line != '|' && strncmp(line, "sep=", strlen("sep=")) != 0)
            status = split_line(self, &record, line);
        if (status == POLYA_OK && self->count > 0)
            status = write_row(self);
    }
    csv_record_free(&record);
    return status;
}

static const char *json_field(const json_t *value)
{
    if (json_is_string(value))
        return json_string_value(value);
    if (json_is_true(value) || (json_is_number(value) && json_number_value(value) == 1))
        return "1";
    if (json_is_false(value) || (json_is_number(value) && json_number_value(value) == 0))
        return "0";
    return "another value";
}

static polya_status convert_json_row(converter *self, const json_t *row)
{
    polya_status status = POLYA_OK;
    self->place++;
    self->count = 0;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(row); i++)
        status = add_field(self, json_field(json_array_get(row, i)));
    if (status == POLYA_OK && self->count == 0)
        return REFUSE_ROW(self, POLYA_EINPUT, "%s", "a row is a list of 0 and 1");
    return status == POLYA_OK ? write_row(self) : status;
}

/* One list of rows, or the rows one after another. */
static polya_status convert_json(converter *self, const char *text)
{
    json_t *values = NULL;
    polya_status status = json_values_load(self->why, &values, text, self->name);
    const json_t *first = json_array_get(values, 0);
    const bool is_one_list =
        json_array_size(values) == 1 && json_is_array(json_array_get(first, 0));
    const json_t *rows = is_one_list ? first : values;
    self->unit = " row ";
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(rows); i++)
        status = convert_json_row(self, json_array_get(rows, i));
    json_decref(values);
    return status;
}

polya_status matrix_to_dlx(polya_context *ctx, char **text, const char *name)
{
    char *written = NULL;
    size_t length = 0;
    converter self = {.why = &ctx->why,
                      .name = name,
                      .unit = "",
                      .to = open_memstream(&written, &length),
                      .items = json_array()};
    polya_status status = self.to && self.items ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK)
        status =
            json_starts_as_list(*text) ? convert_json(&self, *text) : convert_lines(&self, *text);
    if (status == POLYA_OK && json_array_size(self.items) == 0)
        status = FAIL(&ctx->why, POLYA_EINPUT, "%s: the matrix has no row", name);
    const bool is_whole = self.to && !ferror(self.to);
    if (self.to && (fclose(self.to) != 0 || !is_whole) && status == POLYA_OK)
        status = OUT_OF_MEMORY(&ctx->why);
    if (status == POLYA_OK && self.empty_rows > 0)
        context_notify(ctx, POLYA_NOTICE_WARNING, "%s: ignoring %zu rows that have no 1", name,
                       self.empty_rows);
    json_decref(self.items);
    free(self.fields);
    free(*text);
    *text = written;
    return status;
}
