/* Writing a table as TSV, CSV, JSON, an OEIS b-file, or aligned columns. */
#ifndef POLYA_CLI_OUTPUT_FORMATS_H
#define POLYA_CLI_OUTPUT_FORMATS_H

#include <polya/table.h>
#include <stdio.h>

typedef enum { FORMAT_TSV, FORMAT_CSV, FORMAT_JSON, FORMAT_BFILE, FORMAT_ALIGNED } table_format;

enum { MAX_COLUMNS = 16 };

/* The part of a table to print. */
typedef struct {
    const polya_table *table;
    size_t first_row;
    size_t columns[MAX_COLUMNS];
    size_t column_count;
} table_view;

/* Returns false when memory runs out. Failed writes show in ferror(). */
bool format_table(FILE *to, const table_view *view, table_format format);

#endif
