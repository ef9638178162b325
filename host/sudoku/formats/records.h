/* Tells what one record of a table is, and which of its fields are cells. */
#ifndef POLYA_SUDOKU_FORMATS_RECORDS_H
#define POLYA_SUDOKU_FORMATS_RECORDS_H

#include "sudoku/formats/spreadsheet.h"

typedef enum {
    RECORD_OTHER,
    RECORD_HEADER,
    RECORD_WITH_GRID,
    RECORD_OF_CELLS, /* A row, or a whole grid. */
} record_kind;

record_kind record_classify(const grid_scan *scan, const csv_record *record);

/* All fields but a label before the cells, and remarks after them. */
cell_fields record_find_cells(const grid_scan *scan, const csv_record *record);

bool record_has_only_cells(const grid_scan *scan, const csv_record *record, cell_fields cells);

/* In a header: the first run of numbered columns from `start` on; or zeros. */
cell_fields record_find_numbered(const csv_record *record, size_t start);

#endif
