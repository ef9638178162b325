/* Printing a result as --format, --column and -o ask. */
#ifndef POLYA_CLI_OUTPUT_PRINT_H
#define POLYA_CLI_OUTPUT_PRINT_H

#include "cli/common_options.h"
#include "cli/output/formats.h"

#include <polya/table.h>

/* Refuses, before any long work, what print_table() would refuse of a table with these columns.
 * NULL ends them; `columns` itself is NULL if they are not known yet. */
exit_code print_check(polya_context *ctx, const arguments *args, const char *const *columns);

/* The format and the columns that the options ask for, of a table with these columns. */
exit_code print_choose(table_format *format, table_view *view, const arguments *args,
                       const char *const *columns);

/* Reports `status` if it is an error, and otherwise prints the table. Frees it either way.
 * A row whose status is FAILED gives EXIT_CHECK_FAILED. */
exit_code print_table(polya_context *ctx, const arguments *args, polya_status status,
                      polya_table *table);

#endif
