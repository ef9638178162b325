/* Grids in CSV and its kin: a field of each record, a record of 81 fields, or a record for each
 * row. A header is optional. */
#ifndef POLYA_SUDOKU_FORMATS_TABLE_H
#define POLYA_SUDOKU_FORMATS_TABLE_H

#include "sudoku/formats/spreadsheet.h"

/* Starts as zeros. */
typedef struct {
    char delimiter;    /* 0 until a header or a column of grids is found. */
    csv_record header; /* It may have no fields. */
    bool has_column;
    bool may_be_title; /* Other lines came between the header and its first record. */
    size_t column;
    size_t unnamed;       /* The fields before the header's first: R gives the rows' names none. */
    cell_fields numbered; /* The header's columns of cells; or zeros. */
    csv_record record;
    spreadsheet rows;
} grid_table;

typedef enum {
    TABLE_TOOK_LINE,
    TABLE_LEFT_LINE,  /* It is no record of a table. */
    TABLE_WANTS_LINE, /* Again, after the rows of its sheet. */
} table_verdict;

table_verdict table_take_line(grid_table *self, grid_scan *scan, const char *line);

/* Whether a line that starts with a grid needs no more parsing. */
bool table_allows_plain(const grid_table *self, const char *line);

void table_free(grid_table *self);

#endif
