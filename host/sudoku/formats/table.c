#include "sudoku/formats/table.h"

#include "sudoku/formats/fields.h"
#include "sudoku/formats/records.h"

#include <ctype.h>
#include <string.h>

static cell_fields within_bars(const csv_record *record)
{
    return (cell_fields){.first = 1, .end = record->count - 1};
}

/* A table of Markdown, or a frame with a bar between all cells, may leave its blanks empty. */
static bool split_at_bars(grid_table *self, const grid_scan *scan, const char *line)
{
    const csv_record *record = &self->record;
    if (*line != '|' || !csv_record_split(&self->record, line, '|') || strstr(line, "||") ||
        record->count != 2 + (scan->width > 0 ? scan->width : 9) ||
        *csv_record_field(record, record->count - 1))
        return false;
    return record_has_only_cells(scan, record, within_bars(record)) && !strchr(line, '-') &&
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
        const record_kind kind = record_classify(scan, &self->record);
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
    self->header.count = self->unnamed = 0;
    self->numbered = (cell_fields){0};
    self->has_column = self->may_be_title = false;
}

static const char *column_name(const grid_table *self, size_t column)
{
    return column < self->unnamed ? "" : csv_record_field(&self->header, column - self->unnamed);
}

/* Of two runs of numbered columns, the first is read unless it holds solutions. */
static cell_fields choose_numbered(const grid_table *self, grid_scan *scan)
{
    const cell_fields first = record_find_numbered(&self->header, 0);
    const cell_fields second = record_find_numbered(&self->header, first.end);
    const char *other = column_name(self, second.first);
    if (second.end == 0 || rank_of_name(other) == NAMED_SOLUTION)
        return first;
    if (rank_of_name(column_name(self, first.first)) == NAMED_SOLUTION)
        return second;
    note_choice_of_field(scan, column_name(self, first.first), other);
    return first;
}

static void take_header(grid_table *self, grid_scan *scan, char delimiter)
{
    forget_columns(self, delimiter);
    const csv_record spare = self->header;
    self->header = self->record;
    self->record = spare;
    self->numbered = choose_numbered(self, scan);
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
        const name_rank rank = rank_of_name(column_name(self, i));
        const bool holds_grid = looks_like_grid(scan, field);
        const bool is_unsolved = rank == NAMED_SOLUTION && *field && !is_whole_number(field) &&
                                 !isdigit((unsigned char)*field);
        const unsigned claim = field_claim(rank, holds_grid || is_unsolved, is_whole_number(field));
        if (claim > strongest) {
            best = self->column = i;
            strongest = claim;
            self->has_column = holds_grid;
        }
    }
    const char *name = column_name(self, best);
    if (self->has_column && rank_of_name(name) == NAMED_SOLUTION)
        note_choice_of_field(scan, name, NULL);
    for (size_t i = 0; self->has_column && i < self->unnamed + self->header.count; i++) {
        const char *other = column_name(self, i);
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
    remark_add_fields(scan->remark, record, self->delimiter, column, column + 1);
    /* Without a header, a grid with nothing before it is a line with a remark, and binds no other.
     */
    if (self->header.count == 0 && column < record->count && record->starts[column] == column)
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
    if (!self->has_column && record->count == self->header.count + 1 &&
        strncmp(line, "\"1\"", 3) == 0 && *csv_record_field(record, self->header.count))
        self->unnamed = 1;
    if (self->has_column && looks_like_grid(scan, csv_record_field(record, self->column)))
        return true;
    const record_kind kind = record_classify(scan, record);
    if (kind == RECORD_HEADER || is_empty(record))
        return !is_closed;
    if (self->has_column || kind == RECORD_WITH_GRID || !is_closed)
        return true;
    if (record->count != self->unnamed + self->header.count || self->numbered.end > 0)
        return record->count == self->unnamed + self->header.count;
    /* What seemed a header may have been the title over rows such as 123,456. */
    bool has_number = false;
    for (size_t i = 0; i < record->count; i++) {
        const char *field = csv_record_field(record, i);
        has_number |= is_whole_number(field) && (!field[1] || record->count > 4);
    }
    return has_number && !self->may_be_title && (kind == RECORD_OTHER || record->count < 9) &&
           *csv_record_field(&self->header, 1);
}

static table_verdict take_cells(grid_table *self, grid_scan *scan, cell_fields cells,
                                char delimiter)
{
    if (!is_whole_grid(scan, cells.end - cells.first)) {
        spreadsheet_add(&self->rows, scan, &self->record, cells);
        return TABLE_TOOK_LINE;
    }
    if (spreadsheet_close(&self->rows, scan))
        return TABLE_WANTS_LINE;
    const size_t first = cells.first + cells.has_label;
    take_whole_record(scan, &self->record, first, cells.end);
    remark_add_fields(scan->remark, &self->record, delimiter, first, cells.end);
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

/* A labelled row with hardly a clue looks like a title, but for the rows before it. */
static bool goes_on_with_labels(const grid_table *self, const grid_scan *scan)
{
    const spreadsheet *sheet = &self->rows;
    if (sheet->count == 0 || !sheet->rows[sheet->count - 1].has_label)
        return false;
    const cell_fields cells = record_find_cells(scan, &self->record);
    return cells.has_label && cells.end <= SHEET_COLUMNS;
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
    if (continues && self->numbered.end > 0)
        return take_cells(self, scan,
                          (cell_fields){.first = self->unnamed + self->numbered.first,
                                        .end = self->unnamed + self->numbered.end},
                          delimiter);
    self->may_be_title |= !continues && !is_bare;
    if (!continues && !is_stated && split_at_bars(self, scan, start))
        return take_cells(self, scan, within_bars(&self->record), '|');
    if (!continues)
        kind = starts_as_text(line) ? RECORD_OTHER : try_delimiters(&delimiter, self, scan, line);
    if (kind == RECORD_OTHER && !starts_as_text(line) && goes_on_with_labels(self, scan))
        kind = RECORD_OF_CELLS;
    if (kind == RECORD_OF_CELLS && !scan->is_in_text_grid)
        return take_cells(self, scan, record_find_cells(scan, &self->record), delimiter);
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
