#include "sudoku/formats/spreadsheet.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* About 50 MB. */
enum { MOST_HELD_ROWS = 100000 };

static void clear(spreadsheet *self)
{
    *self = (spreadsheet){.rows = self->rows, .capacity = self->capacity};
}

/* A grid is the largest usual one that fits the fields. */
static void choose_size(spreadsheet *self, const grid_scan *scan, uint32_t fields)
{
    uint32_t side = fields < 6 ? 4 : fields;
    for (uint32_t root = 3; root <= (scan->is_for_patterns ? 3 : 5); root++)
        side = fields >= root * root ? root * root : side;
    self->height = scan->height > 0 ? scan->height : side;
    self->width = scan->width > 0 ? scan->width : side;
}

static void drop_empty_rows(spreadsheet *self)
{
    size_t kept = 0;
    for (size_t i = 0; i < self->count; i++)
        if (self->rows[i].filled > 0)
            self->rows[kept++] = self->rows[i];
    self->count = kept;
}

static void measure(spreadsheet_row *row, const grid_scan *scan)
{
    row->filled = row->first = row->end = 0;
    row->marks_blanks = false;
    if (row->has_label)
        row->words[0] = (cell_word){""};
    for (uint32_t i = 0; i < row->count; i++) {
        const char *word = row->words[i].text;
        if (!*word)
            continue;
        row->marks_blanks |= strchr(scan->is_for_patterns ? ".0_-" : ".0_-?*xX", *word) && !word[1];
        row->first = row->filled++ == 0 ? i : row->first;
        row->end = i + 1;
    }
}

/* From 0, 1 or A, through all columns of a grid. */
static bool counts_columns(const spreadsheet *self, const spreadsheet_row *row)
{
    const char start = *row->words[row->first].text;
    bool counts = row->filled == self->width && self->height > 1 && strchr("01Aa", start);
    for (uint32_t i = 0; counts && i < row->filled; i++) {
        cell_word next = {{(char)(start + (char)i)}};
        if (start <= '1')
            snprintf(next.text, sizeof next.text, "%u", i + (start == '1'));
        counts = strcmp(row->words[row->first + i].text, next.text) == 0;
    }
    return counts;
}

/* Whether the first row counts from 0, has letters over digits, or repeats a digit in a column. */
static bool is_unlikely_row(const spreadsheet *self)
{
    const spreadsheet_row *top = self->rows;
    const char start = *top->words[top->first].text;
    bool is_unlikely = start == '0';
    for (size_t i = 1; i < smaller(self->height, self->count); i++)
        for (uint32_t column = top->first; column < top->end; column++) {
            const char *word = top[i].words[column].text;
            is_unlikely |= strcmp(word, top->words[column].text) == 0 ||
                           (start > '1' && *word >= '1' && *word <= '9');
        }
    return is_unlikely;
}

void spreadsheet_add(spreadsheet *self, grid_scan *scan, const csv_record *record,
                     cell_fields cells)
{
    if (self->count == MOST_HELD_ROWS) {
        SCAN_GIVE_UP(scan,
                     "with rows of empty fields a table may have %d rows; write 0 for each blank",
                     MOST_HELD_ROWS);
        return;
    }
    spreadsheet_row *rows =
        array_reserve(self->rows, &self->capacity, self->count + 1, sizeof *rows);
    if (!rows) {
        scan_fail(scan, OUT_OF_MEMORY(&scan->why));
        return;
    }
    self->rows = rows;
    spreadsheet_row *row = &rows[self->count++];
    *row = (spreadsheet_row){.line = record->line,
                             .count = (uint32_t)(cells.end - cells.first),
                             .has_label = cells.has_label};
    for (uint32_t i = 0; i < row->count; i++)
        row->words[i] = word_of_field(csv_record_field(record, cells.first + i));
    measure(row, scan);
    const bool is_first = row->filled > 0 && self->width == 0;
    if (is_first)
        choose_size(self, scan, row->marks_blanks && row->filled >= 9 ? row->filled : row->count);
    if ((is_first || self->may_have_heading) && counts_columns(self, row)) {
        self->may_have_heading = true;
        return;
    }
    /* Where rows have labels, a row of blanks would have one too. */
    const bool lacks_label = self->count > 1 && row[-1].has_label && !row->has_label;
    if (row->marks_blanks && !self->marks_blanks)
        drop_empty_rows(self);
    else if (row->filled == 0 && (self->marks_blanks || lacks_label))
        self->count--;
    self->marks_blanks |= row->marks_blanks;
    self->is_due = self->count > 0 && self->count == self->height && !self->may_have_heading;
    for (size_t i = 0; self->is_due && i < self->count; i++)
        self->is_due = rows[i].filled > 0;
    /* So many rows are cut off where the likelier reading ends a grid. */
    if (self->may_have_heading && self->height > 1 && self->count > MOST_HELD_ROWS / 2 &&
        self->count % self->height == is_unlikely_row(self))
        spreadsheet_close(self, scan);
}

/* Whether the rows are grids whose first and last rows have clues, with empty rows around them. */
static bool has_spaced_grids(const spreadsheet *self)
{
    for (size_t at = 0; at < self->count; at++) {
        if (self->rows[at].filled == 0)
            continue;
        at += self->height - 1;
        if (at >= self->count || self->rows[at].filled == 0)
            return false;
    }
    return true;
}

/* Among rows that are all full, empty ones are space, unless they are needed to make up grids. */
static bool are_empty_rows_space(const spreadsheet *self)
{
    size_t full = 0;
    for (size_t i = 0; i < self->count; i++) {
        if (self->rows[i].filled > 0 && self->rows[i].filled < self->width)
            return false;
        full += self->rows[i].filled > 0;
    }
    return full % self->height == 0 || self->count % self->height != 0;
}

/* Returns the distance between the headings, which may stand over each grid; or 0 for none. The
 * first row is cells if all rows plainly make whole grids. */
static size_t find_headings(const spreadsheet *self, grid_scan *scan, bool is_unlikely)
{
    const size_t period = self->height + 1;
    bool repeats = self->count > period && self->count % period == 0;
    size_t filled = 0;
    for (size_t i = 0; i < self->count; i++) {
        repeats &= i % period != 0 || counts_columns(self, &self->rows[i]);
        filled += self->rows[i].filled > 0;
    }
    const bool is_whole = filled % self->height == 0 &&
                          (filled == self->count || (!is_unlikely && are_empty_rows_space(self)));
    if (repeats && (filled == self->count || is_unlikely))
        return period;
    if ((is_whole && filled == self->count) || self->count < period)
        return 0;
    if (is_unlikely)
        return self->count;
    const bool is_heading =
        !is_whole && (filled % self->height == 1 ||
                      (self->count % self->height == 1 && !has_spaced_grids(self)));
    const uint64_t line = scan->line;
    scan->line = self->rows[0].line;
    scan_note(scan, NOTE_HEADING, "%s", is_heading ? HEADING_NOTE : NO_HEADING_NOTE);
    scan->line = line;
    return is_heading ? self->count : 0;
}

/* Empty rows above a heading are space, and a column before it has the names of the rows. */
static void drop_headings(spreadsheet *self, grid_scan *scan)
{
    spreadsheet below = *self;
    for (; below.rows->filled == 0; below.rows++)
        below.count--;
    /* Below an empty row, it may be the second of a grid, and clash with the next grid. */
    const bool may_be_inner =
        below.count < self->count && *below.rows->words[below.rows->first].text == '1';
    const size_t period = find_headings(&below, scan, !may_be_inner && is_unlikely_row(&below));
    const bool has_labels = below.rows->first == 1;
    if (period == 0)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < below.count; i++) {
        below.rows[i].has_label |= has_labels;
        measure(&below.rows[i], scan);
        const spreadsheet_row *row = &below.rows[i];
        if (i % period != 0 && !(*row->words[row->first].text == '0' && counts_columns(self, row)))
            self->rows[kept++] = below.rows[i];
    }
    self->count = kept;
}

bool spreadsheet_close(spreadsheet *self, grid_scan *scan)
{
    if (self->may_have_heading)
        drop_headings(self, scan);
    self->may_have_heading = false;
    if (self->width == 0) {
        clear(self);
        return false;
    }
    const bool may_guess = scan->format == FORMAT_DETECT;
    if (may_guess && are_empty_rows_space(self)) {
        drop_empty_rows(self);
        return self->is_due = true;
    }
    self->skips_empty_rows = may_guess && has_spaced_grids(self);
    self->is_due = !may_guess || self->skips_empty_rows || self->count < self->height ||
                   self->count % self->height == 0;
    if (!self->is_due) {
        scan->line = self->rows[0].line;
        SCAN_REFUSE(scan, "rows of empty fields may be a grid's blanks or the space around it; "
                          "remove the space, or write 0 for each blank");
        clear(self);
    }
    return true;
}

/* Finds the columns of the grid. Returns false if there are several choices. */
static bool choose_margin(spreadsheet *self)
{
    uint32_t least = 0;
    uint32_t most = SHEET_COLUMNS;
    bool is_full = true;
    for (size_t i = self->given; i < self->grid_end; i++) {
        const spreadsheet_row *row = &self->rows[i];
        is_full &= row->filled == self->width;
        least = (uint32_t)larger(least, row->has_label);
        least = row->end > self->width ? (uint32_t)larger(least, row->end - self->width) : least;
        most = (uint32_t)smaller(most, row->count > self->width ? row->count - self->width : 0);
        most = row->filled > 0 ? (uint32_t)smaller(most, row->first) : most;
    }
    self->margin = least <= most ? least : SHEET_COLUMNS;
    return least >= most || is_full;
}

/* A row that does not fit is given whole, to be refused for its length. */
static void give_row(spreadsheet *self, grid_scan *scan)
{
    const spreadsheet_row *row = &self->rows[self->given++];
    const bool is_full = row->filled == self->width;
    const bool fits = self->margin + self->width <= row->count && !is_full;
    split_start(&scan->cells, LINE_ROW);
    for (uint32_t i = fits ? self->margin : 0; i < (fits ? self->margin + self->width : row->count);
         i++)
        if (*row->words[i].text || !is_full)
            split_add_field(&scan->cells, row->words[i].text);
    scan->line = row->line;
    scan->kind = ITEM_LINE;
}

void spreadsheet_step(spreadsheet *self, grid_scan *scan)
{
    if (self->given >= self->grid_end) {
        while (self->skips_empty_rows && self->given < self->count &&
               self->rows[self->given].filled == 0)
            self->given++;
        self->grid_end = smaller(self->given + self->height, self->count);
        if (!choose_margin(self)) {
            scan->line = self->rows[self->given].line;
            SCAN_REFUSE(scan, "columns of empty fields may be a grid's blanks or the space beside "
                              "it; remove the space, or write 0 for each blank");
            self->given = self->grid_end;
        }
    }
    if (self->given < self->grid_end)
        give_row(self, scan);
    if (self->given == self->count)
        clear(self);
}

void spreadsheet_free(spreadsheet *self)
{
    free(self->rows);
}
