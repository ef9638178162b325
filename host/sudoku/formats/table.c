#include "sudoku/formats/table.h"

#include "base/array.h"
#include "sudoku/formats/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_CELLS = 4 };

typedef enum {
    RECORD_OTHER,
    RECORD_HEADER,
    RECORD_WITH_GRID,
    RECORD_OF_CELLS, /* A row, or a whole grid. */
} record_kind;

static bool is_number(const char *field)
{
    return *field && !field[strspn(field, "0123456789")] && strlen(field) < 16;
}

/* Finds the first run of names such as r1c1 or cell_0; or the numbers that pandas puts after the
 * empty name of its index. Returns its end, or 0. */
static size_t find_numbered_columns(size_t *first, const csv_record *record)
{
    size_t end = 1;
    while (is_number(csv_record_field(record, end)) &&
           strtoul(csv_record_field(record, end), NULL, 10) == end - 1)
        end++;
    *first = 1;
    if (end > 9 && end == record->count && !*csv_record_field(record, 0))
        return end;
    for (*first = 0; *first < record->count; *first = larger(end, *first + 1)) {
        const char initial = *csv_record_field(record, *first);
        for (end = *first; isalpha((unsigned char)initial); end++) {
            const char *name = csv_record_field(record, end);
            if (*name != initial || !isdigit((unsigned char)name[strlen(name) - 1]))
                break;
        }
        if (end - *first >= 9)
            return end;
    }
    return *first = 0;
}

static bool is_header(const grid_scan *scan, const csv_record *record)
{
    if (find_numbered_columns(&(size_t){0}, record) > 0)
        return true;
    bool has_known_name = false;
    for (size_t i = 0; i < record->count; i++) {
        const char *name = csv_record_field(record, i);
        if (isdigit((unsigned char)*name) || looks_like_grid(scan, name))
            return false;
        has_known_name |= rank_of_name(name) != NAMED_OTHERWISE;
    }
    return has_known_name;
}

/* Three fields of three digits are a row too, but the reader of text sees to those. A long record
 * may have one field of prose, which is then refused by its place. */
static bool has_only_cells(const grid_scan *scan, const csv_record *record, size_t first,
                           size_t end)
{
    const size_t count = end - first;
    size_t filled = 0;
    size_t prose = 0;
    size_t long_words = 0;
    bool has_groups = false;
    for (size_t i = first; i < end; i++) {
        const cell_word word = word_of_field(csv_record_field(record, i));
        if (strpbrk(word.text, "\t|!,;:[](){}") || strstr(word.text, "--") || *word.text == '+')
            return false;
        filled += word.text[0] != '\0';
        has_groups |= word.text[1] != '\0';
        long_words += strlen(word.text) > 2;
        prose += word.text[1] && (strlen(word.text) == WORD_SIZE - 1 ||
                                  strpbrk(word.text, " abcdefghijklmnopqrstuv"));
    }
    if (count < 2 || prose > (count >= 9) || (prose > 0 && filled < 3))
        return false;
    if (long_words == filled && filled > 0 && filled < count && filled < 9)
        return false;
    if (count == scan->width)
        return true;
    return count >= (has_groups ? 9 : FEWEST_CELLS);
}

static record_kind classify(const grid_scan *scan, const csv_record *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (looks_like_grid(scan, csv_record_field(record, i)))
            return RECORD_WITH_GRID;
    if (is_header(scan, record))
        return RECORD_HEADER;
    return has_only_cells(scan, record, 0, record->count) ? RECORD_OF_CELLS : RECORD_OTHER;
}

/* A table of Markdown, or a frame with a bar between all cells, may leave its blanks empty. */
static bool split_at_bars(grid_table *self, const grid_scan *scan, const char *line)
{
    const csv_record *record = &self->record;
    if (*line != '|' || !csv_record_split(&self->record, line, '|') || strstr(line, "||") ||
        record->count != 2 + (scan->width > 0 ? scan->width : 9) ||
        *csv_record_field(record, record->count - 1))
        return false;
    return has_only_cells(scan, record, 1, record->count - 1) && !strchr(line, '-') &&
           record->count <= SHEET_COLUMNS;
}

static const char *delimiters_of(grid_format format)
{
    if (format == FORMAT_DETECT)
        return "\t;,";
    return format == FORMAT_TSV ? "\t" : ";,";
}

/* Splits the line at the first delimiter that makes sense of it. */
static record_kind try_delimiters(char *delimiter, grid_table *self, const grid_scan *scan,
                                  const char *line)
{
    const char *all = delimiters_of(scan->format);
    for (const char *at = all; *at; at++) {
        if (!strchr(line, *at) && (at[1] || strpbrk(line, all)))
            continue;
        const bool is_closed = csv_record_split(&self->record, line, *at);
        const record_kind kind = classify(scan, &self->record);
        *delimiter = *at;
        /* A wrong delimiter leaves a grid in one field with its neighbours. */
        bool is_cut_well = true;
        for (size_t i = 0; kind == RECORD_WITH_GRID && at[1] && i < self->record.count; i++) {
            const char *field = csv_record_field(&self->record, i);
            is_cut_well &= !strpbrk(field, at + 1) || !find_line_of_cells(field);
        }
        if (kind != RECORD_OTHER && is_cut_well && (is_closed || kind == RECORD_WITH_GRID))
            return kind;
    }
    return RECORD_OTHER;
}

static void forget_columns(grid_table *self, char delimiter)
{
    self->delimiter = delimiter;
    self->header.count = self->first_cell = self->end_cell = 0;
    self->has_column = self->may_be_title = false;
}

static void take_header(grid_table *self, grid_scan *scan, char delimiter)
{
    forget_columns(self, delimiter);
    const csv_record spare = self->header;
    self->header = self->record;
    self->record = spare;
    self->end_cell = find_numbered_columns(&self->first_cell, &self->header);
    scan->kind = ITEM_HEADER;
}

/* Returns the column with the strongest claim, or the number of fields. The first that holds a
 * grid is kept for the rest of the table. */
static size_t choose_column(grid_table *self, grid_scan *scan)
{
    const csv_record *record = &self->record;
    size_t best = record->count;
    unsigned strongest = 0;
    for (size_t i = 0; i < record->count; i++) {
        const char *field = csv_record_field(record, i);
        const name_rank rank = rank_of_name(csv_record_field(&self->header, i));
        const bool holds_grid = looks_like_grid(scan, field);
        const bool is_unsolved = rank == NAMED_SOLUTION && *field && !is_number(field) &&
                                 !isdigit((unsigned char)*field);
        const unsigned claim = field_claim(rank, holds_grid || is_unsolved, is_number(field));
        if (claim > strongest) {
            best = self->column = i;
            strongest = claim;
            self->has_column = holds_grid;
        }
    }
    const char *name = csv_record_field(&self->header, best);
    if (self->has_column && rank_of_name(name) == NAMED_SOLUTION)
        note_choice_of_field(scan, name, NULL);
    for (size_t i = 0; self->has_column && i < self->header.count; i++) {
        const char *other = csv_record_field(&self->header, i);
        if (i != best && rank_of_name(other) != NAMED_SOLUTION &&
            looks_like_grid(scan, csv_record_field(record, i)))
            note_choice_of_field(scan, name, other);
    }
    return best;
}

static void take_grid_field(grid_table *self, grid_scan *scan)
{
    const csv_record *record = &self->record;
    const size_t column = self->has_column ? self->column : choose_column(self, scan);
    if (!self->has_column && column == record->count) {
        refuse_for_lack_of_grids(scan, "table");
        return;
    }
    for (size_t i = 0; i < record->count; i++)
        if (i != column)
            scan_check_remark(scan, csv_record_field(record, i));
    scan_take_field(scan, csv_record_field(record, column));
    /* Without a header, a grid that comes first is a line with a remark, and binds no other. */
    if (self->header.count == 0 && column == 0)
        forget_columns(self, 0);
}

/* Empty fields beyond a grid's are dropped if they all come last. */
static void take_whole_record(grid_scan *scan, const csv_record *record, size_t first, size_t end)
{
    size_t cells = NINE_BY_NINE;
    for (size_t root = 4; root <= 5; root++)
        cells = end - first >= root * root * root * root ? root * root * root * root : cells;
    cells = scan->width > 0 ? (size_t)scan->height * scan->width : cells;
    size_t filled = 0;
    size_t filled_end = first;
    for (size_t i = first; i < end; i++) {
        filled += *csv_record_field(record, i) != '\0';
        filled_end = *csv_record_field(record, i) ? i + 1 : filled_end;
    }
    if (filled == 0)
        return;
    if (end - first > cells && filled_end <= first + cells && *csv_record_field(record, first))
        end = first + cells;
    split_start(&scan->cells, LINE_PUZZLE);
    for (size_t i = first; i < end; i++)
        if (filled != cells || *csv_record_field(record, i))
            split_add_field(&scan->cells, csv_record_field(record, i));
    scan->kind = ITEM_GRID;
}

static bool is_whole_grid(const grid_scan *scan, size_t fields)
{
    return fields > SHEET_COLUMNS ||
           (scan->height > 1 && fields == (size_t)scan->height * scan->width) ||
           (scan->is_for_patterns && scan->width == 0 && (fields == 16 || fields == 27));
}

static bool is_empty(const csv_record *record)
{
    return record->length == record->count;
}

static bool starts_as_text(const char *line)
{
    line += strspn(line, " ");
    return *line && strchr("|!:[({", *line);
}

/* Whether the line goes on with the table that a header, or an earlier record, has begun. */
static bool continues_table(grid_table *self, const grid_scan *scan, const char *line)
{
    const csv_record *record = &self->record;
    if (!self->delimiter || !(strchr(line, self->delimiter) || *line == '"') ||
        (!self->has_column && starts_as_text(line)))
        return false;
    const bool is_closed = csv_record_split(&self->record, line, self->delimiter);
    if (self->has_column && looks_like_grid(scan, csv_record_field(record, self->column)))
        return true;
    const record_kind kind = classify(scan, record);
    if (kind == RECORD_HEADER || is_empty(record))
        return !is_closed;
    if (self->has_column || kind == RECORD_WITH_GRID || !is_closed)
        return true;
    /* What seemed a header may have been the title of a grid. */
    if (record->count != self->header.count || self->end_cell > 0)
        return record->count == self->header.count;
    bool has_number = false;
    for (size_t i = 0; i < record->count; i++)
        has_number |= is_number(csv_record_field(record, i));
    return has_number && !self->may_be_title && (kind == RECORD_OTHER || record->count < 9) &&
           *csv_record_field(&self->header, 1);
}

static table_verdict take_cells(grid_table *self, grid_scan *scan, size_t first, size_t end)
{
    if (!is_whole_grid(scan, end - first))
        spreadsheet_add(&self->rows, scan, &self->record, first, end);
    else if (spreadsheet_close(&self->rows, scan))
        return TABLE_WANTS_LINE;
    else
        take_whole_record(scan, &self->record, first, end);
    return TABLE_TOOK_LINE;
}

/* Reads on while a quoted field is open. */
static void take_record(grid_table *self, grid_scan *scan, const char *line)
{
    const polya_status status = strchr(line, '"')
                                    ? csv_record_read(&scan->why, &self->record, scan->from, line,
                                                      self->delimiter, MAX_LINE_BYTES)
                                    : POLYA_OK;
    if (status == POLYA_OK)
        take_grid_field(self, scan);
    else if (input_status(scan->from) == POLYA_OK)
        scan_fail(scan, status);
}

table_verdict table_take_line(grid_table *self, grid_scan *scan, const char *line)
{
    const bool is_stated = scan->format != FORMAT_DETECT;
    const char *start = line + strspn(line, " ");
    const bool is_bare = !line[strspn(line, " \t,;")];
    const bool continues = continues_table(self, scan, line);
    char delimiter = self->delimiter;
    record_kind kind = RECORD_WITH_GRID;
    self->record.line = scan->line;
    if (continues && self->end_cell > 0)
        return take_cells(self, scan, self->first_cell, self->end_cell);
    self->may_be_title |= !continues && !is_bare;
    if (!continues && !is_stated && split_at_bars(self, scan, start))
        return take_cells(self, scan, 1, self->record.count - 1);
    if (!continues)
        kind = starts_as_text(line) ? RECORD_OTHER : try_delimiters(&delimiter, self, scan, line);
    if (kind == RECORD_OF_CELLS)
        return take_cells(self, scan, 0, self->record.count);
    if (spreadsheet_close(&self->rows, scan))
        return TABLE_WANTS_LINE;
    if (kind == RECORD_HEADER && (self->record.count > 1 || !strchr(self->record.text, ' '))) {
        take_header(self, scan, delimiter);
        return TABLE_TOOK_LINE;
    }
    if (is_bare && is_stated)
        return TABLE_TOOK_LINE;
    if (kind != RECORD_WITH_GRID)
        return TABLE_LEFT_LINE;
    /* What follows a grid that comes first is a remark, whatever its quotes. */
    if (!continues && !is_stated &&
        (self->record.count < 2 || looks_like_grid(scan, csv_record_field(&self->record, 0))))
        return TABLE_LEFT_LINE;
    if (!continues && (self->header.count != 1 || self->record.count != 1))
        forget_columns(self, delimiter);
    take_record(self, scan, line);
    return TABLE_TOOK_LINE;
}

bool table_allows_plain(const grid_table *self, const char *line)
{
    return self->rows.count == 0 &&
           (!self->delimiter || (self->has_column && self->column == 0 && !strchr(line, '"')) ||
            !strchr(line, self->delimiter));
}

void table_free(grid_table *self)
{
    csv_record_free(&self->header);
    csv_record_free(&self->record);
    spreadsheet_free(&self->rows);
}
