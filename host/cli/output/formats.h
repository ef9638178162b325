/* Writing a table as TSV, CSV, JSON, an OEIS b-file, or aligned columns: whole, or in pieces.
 * Failed writes show in ferror(), and a function gives false only when memory runs out. */
#ifndef POLYA_CLI_OUTPUT_FORMATS_H
#define POLYA_CLI_OUTPUT_FORMATS_H

#include <polya/table.h>
#include <stdio.h>

typedef enum {
    FORMAT_TSV,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_BFILE,
    FORMAT_POLYNOMIAL, /* Only of a whole cycle index. */
    FORMAT_ALIGNED,
    FORMAT_LINES /* A list of puzzles, unless a format is asked for: one column, with no header. */
} table_format;

enum { MAX_COLUMNS = 16 };

/* The part of a table to print. */
typedef struct {
    const polya_table *table;
    size_t first_row;
    size_t columns[MAX_COLUMNS];
    size_t column_count;
} table_view;

bool format_table(FILE *to, const table_view *view, table_format format);

/* A table that is written in pieces. Set `to` and `format`, and leave the rest zero. */
typedef struct {
    FILE *to;
    table_format format;
    bool has_header, has_rows;
    size_t widths[MAX_COLUMNS]; /* Of aligned columns. A later piece may widen them. */
} table_writer;

/* Writes the next rows, and before the first ones the header. All views have the same columns. */
bool format_rows(table_writer *self, const table_view *view);

/* Ends the table, after at least one piece. JSON then tells how `table` was made. */
bool format_end(table_writer *self, const polya_table *table, double seconds);

#endif
