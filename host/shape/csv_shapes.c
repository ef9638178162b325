#include "shape/csv_shapes.h"

#include "base/array.h"
#include "base/text.h"
#include "shape/detection.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* A spreadsheet may have so many rows of titles above its header. */
enum { MOST_TITLES = 5 };

/* Rows that are not sorted by shape show that among the first ones. */
enum { MOST_KEPT_LABELS = 10000 };

#define DIGITS "0123456789"

/* A tab or a semicolon outside quotes comes first, since its fields may have commas. */
static char find_delimiter(const char *line)
{
    bool is_quoted = false;
    for (; *line; line++) {
        is_quoted ^= *line == '"';
        if (!is_quoted && (*line == '\t' || *line == ';'))
            return *line;
    }
    return ',';
}

static bool is_one_of(const char *name, const char *const *names)
{
    while (*names && strcasecmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/* Returns whether the record is a header. */
static bool read_header(shape_columns *columns, const csv_record *record)
{
    static const char *const labels[] = {"shape",    "piece",    "polycube",
                                         "shape_id", "piece_id", NULL};
    static const char *const lists[] = {"cells", "coordinates", NULL};
    *columns = (shape_columns){.count = record->count};
    for (size_t column = 1; column <= record->count; column++) {
        const char *name = csv_record_field(record, column - 1);
        const int axis = tolower((unsigned char)*name) - 'x';
        const bool is_axis = axis >= 0 && axis < 3;
        const size_t first = columns->first_numbered ? columns->first_numbered : column;
        if (is_axis && !name[1] && !columns->axes[axis]) {
            columns->axes[axis] = column;
        } else if (is_axis && name[1] && !name[1 + strspn(name + 1, "_" DIGITS)] &&
                   (column - first) % 3 == (size_t)axis &&
                   (first == column || columns->last_numbered + 1 == column)) {
            columns->first_numbered = first;
            columns->last_numbered = column;
        } else if (!columns->label && is_one_of(name, labels)) {
            columns->label = column;
        } else if (!columns->cells && is_one_of(name, lists)) {
            columns->cells = column;
        } else if (!columns->ignored) {
            columns->ignored = column;
        }
    }
    const bool has_axes = columns->axes[0] && columns->axes[1];
    const bool is_too_short =
        columns->first_numbered && columns->last_numbered < columns->first_numbered + 2;
    if (has_axes + (columns->first_numbered > 0) + (columns->cells > 0) == 1 && !is_too_short)
        return true;
    *columns = (shape_columns){0};
    return false;
}

/* As Excel may, in the first line. */
static bool names_delimiter(const char *line)
{
    return strncmp(line, "sep=", strlen("sep=")) == 0;
}

static bool is_blank(const char *line)
{
    line += strspn(line, " \t,;\"");
    return !*line || text_is_comment(line) || names_delimiter(line);
}

/* Whether it is a header, with the delimiter that it seems to have. */
static bool try_header(shape_columns *columns, csv_record *record, const char *line)
{
    return csv_record_split(record, line, find_delimiter(line)) && read_header(columns, record);
}

static bool has_coordinates(const char *line)
{
    for (const char *at = line; (at = strpbrk(at, DIGITS)); at++)
        if (at[1] && strchr(",;\t\" ", at[1]) &&
            isdigit((unsigned char)at[1 + strspn(at + 1, ",;\t\" -")]))
            return true;
    return false;
}

/* Looks past the titles at the start of a text, which it overwrites. Returns the number of the line
 * that is a header, or 0. `first` gets the first line that is not blank. */
static uint64_t find_header(char *text, const char **first)
{
    csv_record record = {0};
    uint64_t found = 0;
    uint64_t number = 1;
    text_normalize(text);
    *first = "";
    for (unsigned titles = 0; text && !found && titles <= MOST_TITLES; number++) {
        const char *line = strsep(&text, "\n");
        if (is_blank(line))
            continue;
        *first = titles++ == 0 ? line : *first;
        found = try_header(&(shape_columns){0}, &record, line) ? number : 0;
        if (has_coordinates(line))
            break;
    }
    csv_record_free(&record);
    return found;
}

bool csv_shapes_start(const char *text)
{
    char *copy = strdup(text);
    if (!copy)
        return false;
    const char *first = NULL;
    const bool has_header = find_header(copy, &first) > 0;
    first += strspn(first, " ");
    const size_t digits = *first == '"' ? strspn(first + 1, "-." DIGITS) : 0;
    const bool is_quoted = digits > 0 && first[1 + digits] == '"' && first[2 + digits];
    const bool has_tabs =
        !first[strspn(first, "-\t " DIGITS)] && strchr(first, '\t') && has_coordinates(first);
    free(copy);
    return has_header || is_quoted || has_tabs || names_delimiter(text);
}

static polya_status skip_to_rows(fault *why, csv_shapes *self, input *from)
{
    const uint8_t *bytes = NULL;
    const size_t length =
        smaller(input_peek(from, &bytes, SNIFFED_SHAPE_BYTES), SNIFFED_SHAPE_BYTES);
    char *sample = strndup((const char *)bytes, length);
    if (!sample)
        return OUT_OF_MEMORY(why);
    const char *first = NULL;
    const uint64_t header = find_header(sample, &first);
    self->delimiter = find_delimiter(first);
    free(sample);
    for (const char *line; input_line_number(from) < header &&
                           (line = input_next_line(from, MAX_SHAPE_LINE_BYTES));) {
        if (input_line_number(from) == header) {
            self->delimiter = find_delimiter(line);
            try_header(&self->columns, &self->record, line);
        } else if (!is_blank(line) && !self->note.text[0]) {
            fault_set(&self->note, "ignoring the titles above the header");
            self->note_line = input_line_number(from);
        }
    }
    if (self->columns.axes[0] && !self->columns.axes[2]) {
        fault_append(&self->note, "%staking z as 0, since no column has that name",
                     self->note.text[0] ? ", and " : "");
        self->note_line = header;
    }
    if (self->columns.ignored) {
        fault_append(&self->note,
                     "%signoring the column '%.40s', and any other without coordinates%s",
                     self->note.text[0] ? ", and " : "",
                     csv_record_field(&self->record, self->columns.ignored - 1),
                     self->columns.axes[0] && !self->columns.label
                         ? "; one named shape would tell several apart"
                         : "");
        self->note_line = header;
    }
    return input_status(from);
}

/* Leaves `has_row` false at the end. */
static polya_status read_record(fault *why, csv_shapes *self, input *from)
{
    for (char *line; !self->has_row && (line = input_next_line(from, MAX_SHAPE_LINE_BYTES));) {
        /* A name such as #1 may start a row. */
        const bool starts_with_name = self->columns.label == 1 || self->columns.ignored == 1;
        if (is_blank(line) && !(starts_with_name && has_coordinates(line)))
            continue;
        if (self->columns.count == 0)
            text_cut_comment(line);
        const polya_status status =
            csv_record_read(why, &self->record, from, line, self->delimiter, MAX_SHAPE_LINE_BYTES);
        if (status != POLYA_OK)
            return status;
        self->has_row = true;
    }
    return input_status(from);
}

/* Lone numbers are joined by commas. Anything else gets spaces, which end a cell. */
static char *join_field(char *to, const csv_record *record, size_t column)
{
    const char *field = csv_record_field(record, column - 1);
    const bool is_lone = *field && !strpbrk(field, " \t\n,;");
    if (!is_lone && to[-1] == ',')
        to[-1] = ' ';
    for (; *field; field++)
        *to++ = (char)(*field == '\n' ? ' ' : *field);
    return stpcpy(to, is_lone ? "," : " ");
}

static polya_status parse_row(fault *why, csv_shapes *self)
{
    const shape_columns *columns = &self->columns;
    const csv_record *record = &self->record;
    for (size_t i = columns->count; columns->count > 0 && i < record->count; i++)
        if (*csv_record_field(record, i))
            return FAIL(why, POLYA_EINPUT, "this row has more fields than the header's %zu",
                        columns->count);
    char *joined = array_reserve(self->joined, &self->joined_capacity,
                                 record->length + record->count + columns->count + sizeof "  0", 1);
    if (!joined)
        return OUT_OF_MEMORY(why);
    self->joined = joined;
    char *to = stpcpy(joined, " ");
    if (columns->cells) {
        join_field(to, record, columns->cells);
    } else if (columns->first_numbered || columns->count == 0) {
        const size_t last = columns->count ? columns->last_numbered : record->count;
        for (size_t column = larger(columns->first_numbered, 1); column <= last; column++)
            to = join_field(to, record, column);
    } else {
        for (int axis = 0; axis < 3; axis++)
            to =
                columns->axes[axis] ? join_field(to, record, columns->axes[axis]) : stpcpy(to, "0");
    }
    const polya_status status = cell_list_parse(why, &self->row, joined);
    return status == POLYA_OK && self->row.count == 0
               ? FAIL(why, POLYA_EINPUT, "this row has no cell")
               : status;
}

static bool has_cell_rows(const csv_shapes *self)
{
    return self->columns.count > 0 && !self->columns.cells && !self->columns.first_numbered;
}

static const char *label_of_row(const csv_shapes *self)
{
    return self->columns.label ? csv_record_field(&self->record, self->columns.label - 1) : "";
}

/* A shape's rows must follow each other, since it is given as soon as they end. */
static polya_status keep_label(fault *why, csv_shapes *self)
{
    if (json_object_get(self->earlier_labels, self->label))
        return FAIL(why, POLYA_EINPUT,
                    "the shape '%.40s' has rows further up too; sort the rows by shape",
                    self->label);
    if (!self->earlier_labels)
        self->earlier_labels = json_object();
    if (json_object_size(self->earlier_labels) < MOST_KEPT_LABELS &&
        json_object_set_new_nocheck(self->earlier_labels, self->label, json_true()) != 0)
        return OUT_OF_MEMORY(why);
    return POLYA_OK;
}

static polya_status add_row(fault *why, cell_list *shape, csv_shapes *self)
{
    const polya_status status = parse_row(why, self);
    if (status != POLYA_OK)
        return status;
    if (shape->count + self->row.count > POLYA_MAX_SHAPE_CELLS)
        return FAIL(why, POLYA_ELIMIT, "a shape may have %d cells", POLYA_MAX_SHAPE_CELLS);
    const bool is_first = shape->count == 0;
    if (is_first) {
        self->first_line = self->record.line;
        free(self->label);
        self->label = strdup(label_of_row(self));
        if (!self->note.text[0] && strncasecmp(label_of_row(self), "total", strlen("total")) == 0) {
            fault_set(&self->note, "reading the row '%.40s' as a shape; remove it if it holds sums",
                      label_of_row(self));
            self->note_line = self->record.line;
        }
    }
    memcpy(shape->cells + shape->count, self->row.cells, self->row.count * sizeof(cell));
    shape->count += self->row.count;
    self->has_row = false;
    if (!self->label)
        return OUT_OF_MEMORY(why);
    return is_first && has_cell_rows(self) ? keep_label(why, self) : POLYA_OK;
}

polya_status csv_shapes_next(fault *why, cell_list *shape, csv_shapes *self, input *from)
{
    shape->count = 0;
    polya_status status = self->delimiter ? POLYA_OK : skip_to_rows(why, self, from);
    while (status == POLYA_OK && (status = read_record(why, self, from)) == POLYA_OK &&
           self->has_row) {
        /* A spreadsheet may have the label only in a shape's first row. */
        const char *label = label_of_row(self);
        if (shape->count > 0 && !self->is_one_shape && *label && strcmp(label, self->label) != 0)
            break;
        status = add_row(why, shape, self);
        if (status != POLYA_OK) {
            fault_locate(why, "%s:%" PRIu64 ": ", input_name(from), self->record.line);
            return status;
        }
        if (!self->is_one_shape && !has_cell_rows(self))
            break;
    }
    return status;
}

void csv_shapes_clear(csv_shapes *self)
{
    csv_record_free(&self->record);
    free(self->joined);
    free(self->label);
    json_decref(self->earlier_labels);
}
