/* A table that is written as its rows are found, so that its length costs no memory. */
#ifndef POLYA_CLI_OUTPUT_ROWS_H
#define POLYA_CLI_OUTPUT_ROWS_H

#include "cli/output/formats.h"
#include "cli/output/stream.h"

typedef struct {
    stream *out;
    const char *const *names;
    const polya_column_type *types;
    size_t column_count;
    polya_table *waiting; /* The rows that are not written yet. */
    table_view view;
    table_writer writer;
    double seconds; /* Those of the rows that are. */
} row_stream;

/* Reads --format and --column, and opens `out` where -o asks. NULL ends the names; they and the
 * types must outlive the rows. Close the rows even if this fails. */
exit_code rows_open(polya_context *ctx, row_stream *rows, stream *out, const arguments *args,
                    const char *const *names, const polya_column_type *types);

/* Adds a text for each column. */
exit_code rows_add(row_stream *self, const char *const *texts);

/* Writes the rows that wait, unless they are to be aligned with later ones. */
exit_code rows_flush(row_stream *self);

/* Writes them in any case, and flushes the stream: the next may be long in coming. */
exit_code rows_show(row_stream *self);

/* Closes the stream too. Unless `code`, that of the work so far, is EXIT_DONE, no file is kept and
 * JSON gets no end, so that it cannot pass for a whole table. */
exit_code rows_close(row_stream *self, exit_code code);

#endif
