/* Records of a table that have a field for each cell, as a spreadsheet saves a grid. An empty field
 * is a blank, unless it lies around or between the grids. To tell which, rows are held back
 * until they make a grid without an empty row, or else until the records end. A first row that
 * counts 1, 2, 3 may be a heading, and only the number of all rows tells. */
#ifndef POLYA_SUDOKU_FORMATS_SPREADSHEET_H
#define POLYA_SUDOKU_FORMATS_SPREADSHEET_H

#include "io/csv.h"
#include "sudoku/formats/scan.h"

enum { SHEET_COLUMNS = 32 };

/* The fields of a record that may be cells. */
typedef struct {
    size_t first, end;
    bool has_label; /* The first of them names the row, and the grid lies beyond it. */
} cell_fields;

typedef struct {
    uint64_t line;
    uint32_t count, filled; /* Of fields, and of those that are not empty. */
    uint32_t first, end;    /* The filled ones lie in this range. */
    bool has_label, marks_blanks;
    cell_word words[SHEET_COLUMNS];
} spreadsheet_row;

/* Starts as zeros. */
typedef struct {
    spreadsheet_row *rows;
    size_t count, capacity, given;
    uint32_t height, width;
    bool marks_blanks; /* Then rows of empty fields are only space. */
    bool may_have_heading;
    bool is_due; /* Its rows are being given. */
    bool skips_empty_rows;
    size_t grid_end; /* Of the grid that is being given. */
    uint32_t margin; /* The empty fields to its left. */
} spreadsheet;

/* There may be SHEET_COLUMNS fields. */
void spreadsheet_add(spreadsheet *self, grid_scan *scan, const csv_record *record,
                     cell_fields cells);

/* No more records follow. Returns whether it has rows to give. */
bool spreadsheet_close(spreadsheet *self, grid_scan *scan);

/* While it is due: gives a row. */
void spreadsheet_step(spreadsheet *self, grid_scan *scan);

void spreadsheet_free(spreadsheet *self);

#endif
