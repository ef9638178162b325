#include "sudoku/formats/spreadsheet.h"

#include "base/array.h"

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

void spreadsheet_add(spreadsheet *self, grid_scan *scan, const csv_record *record, size_t first,
                     size_t end)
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
    *row = (spreadsheet_row){.line = record->line, .count = (uint32_t)(end - first)};
    bool marks_blanks = false;
    for (uint32_t i = 0; i < row->count; i++) {
        const char *field = csv_record_field(record, first + i);
        row->words[i] = word_of_field(field);
        if (!*field)
            continue;
        marks_blanks |= strchr(scan->is_for_patterns ? ".0_-" : ".0_-?*xX", *row->words[i].text) &&
                        !row->words[i].text[1];
        row->first = row->filled++ == 0 ? i : row->first;
        row->end = i + 1;
    }
    if (row->filled > 0 && self->width == 0)
        choose_size(self, scan, marks_blanks && row->filled >= 9 ? row->filled : row->count);
    self->marks_blanks |= marks_blanks;
    if (self->marks_blanks)
        drop_empty_rows(self);
    self->is_due = self->count > 0 && self->count == self->height;
    for (size_t i = 0; self->is_due && i < self->count; i++)
        self->is_due = rows[i].filled > 0;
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

bool spreadsheet_close(spreadsheet *self, grid_scan *scan)
{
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
