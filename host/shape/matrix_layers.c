#include "shape/matrix_layers.h"

#include "base/text.h"
#include "io/csv.h"
#include "io/json_values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_DIMENSIONS = 3 };

typedef struct {
    fault *why;
    const char *name;
    FILE *to;
    unsigned line;
} converter;

/* A digit for a number such as 1.0e+00 or for a truth value; else 0. */
static char digit_of(const char *word)
{
    long long value = 0;
    const char *rest = text_scan_whole(&value, word);
    if (rest && !*rest && value >= 0 && value <= 9)
        return (char)('0' + value);
    if (strcasecmp(word, "true") == 0)
        return '1';
    return strcasecmp(word, "false") == 0 ? '0' : 0;
}

static void write_marks(converter *self, const char *marks)
{
    for (; *marks; marks++)
        fputc(*marks == '0' ? '.' : *marks, self->to);
}

static polya_status convert_fields(converter *self, const char *line, char delimiter)
{
    csv_record record = {0};
    polya_status status = POLYA_OK;
    if (!csv_record_split(&record, line, delimiter))
        status =
            FAIL(self->why, POLYA_EINPUT, "%s:%u: a quote is never closed", self->name, self->line);
    for (size_t i = 0; status == POLYA_OK && i < record.count; i++) {
        const char *field = *csv_record_field(&record, i) ? csv_record_field(&record, i) : ".";
        const char digit[] = {digit_of(field), '\0'};
        uint32_t code = 0;
        if (*digit || (*field != '#' && !field[text_character(&code, field)]))
            write_marks(self, *digit ? digit : field);
        else
            status = FAIL(self->why, POLYA_EINPUT,
                          "%s:%u: '%.40s' is no place of a matrix, which is one character",
                          self->name, self->line, field);
    }
    csv_record_free(&record);
    return status;
}

/* Each character is a place, but among several words 1.0 or True is one. */
static void convert_words(converter *self, char *line)
{
    static const char blanks[] = " []";
    line += strspn(line, blanks);
    const char *gap = line + strcspn(line, blanks);
    const bool has_several = gap[strspn(gap, blanks)] != '\0';
    for (const char *word; (word = strsep(&line, blanks));) {
        const char digit[] = {digit_of(word), '\0'};
        const bool is_one_place = *digit && has_several && word[strspn(word, "0123456789")];
        write_marks(self, is_one_place ? digit : word);
    }
}

static polya_status convert_lines(converter *self, char *text)
{
    polya_status status = POLYA_OK;
    for (char *line; status == POLYA_OK && (line = strsep(&text, "\n"));) {
        self->line++;
        text_cut_comment(line);
        const char *delimiter = strpbrk(line, ",;\t");
        if (delimiter && line[strspn(line, " \t")])
            status = convert_fields(self, line, *delimiter);
        else if (strchr(line, '#'))
            status = convert_fields(self, line, ',');
        else
            convert_words(self, line);
        fputc('\n', self->to);
    }
    return status;
}

/* Every list ends a line, so a list of rows ends a layer. */
static polya_status convert_list(converter *self, const json_t *list, unsigned depth)
{
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < json_array_size(list); i++) {
        const json_t *value = json_array_get(list, i);
        const double number = json_is_true(value) ? 1 : json_number_value(value);
        const bool holds_lists = json_is_array(json_array_get(list, 0));
        if (holds_lists && json_is_array(value) && depth < MOST_DIMENSIONS)
            status = convert_list(self, value, depth + 1);
        else if (!holds_lists && (json_is_boolean(value) || json_is_number(value)) &&
                 (number == 0 || number == 1))
            fputc(number == 0 ? '.' : '1', self->to);
        else
            status = FAIL(self->why, POLYA_EINPUT,
                          "%s: a matrix in JSON is a list of rows of 0 and 1, or a list of those",
                          self->name);
    }
    fputc('\n', self->to);
    return status;
}

static polya_status convert_json(converter *self, const char *text)
{
    json_t *values = NULL;
    polya_status status = json_values_load(self->why, &values, text, self->name);
    if (status == POLYA_OK)
        status = convert_list(self, values, 0);
    json_decref(values);
    return status;
}

polya_status matrix_to_layers(fault *why, char **text, const char *name)
{
    char *written = NULL;
    size_t length = 0;
    converter self = {.why = why, .name = name, .to = open_memstream(&written, &length)};
    if (!self.to)
        return OUT_OF_MEMORY(why);
    polya_status status =
        json_starts_as_list(*text) ? convert_json(&self, *text) : convert_lines(&self, *text);
    const bool is_whole = !ferror(self.to);
    if ((fclose(self.to) != 0 || !is_whole) && status == POLYA_OK)
        status = OUT_OF_MEMORY(why);
    free(*text);
    *text = written;
    return status;
}
