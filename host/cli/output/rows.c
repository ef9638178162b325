#include "cli/output/rows.h"

#include "cli/output/print.h"
#include "cli/progress.h"

/* On a terminal, so many rows are aligned together. */
enum { MOST_WAITING_ROWS = 4096 };

static exit_code start_piece(row_stream *self)
{
    polya_context *ctx = self->out->ctx;
    polya_table_free(self->waiting);
    self->waiting = NULL;
    const polya_status status =
        polya_table_new(ctx, &self->waiting, self->names, self->types, self->column_count);
    self->view.table = self->waiting;
    return report_status(ctx, status);
}

exit_code rows_open(polya_context *ctx, row_stream *rows, stream *out, const arguments *args,
                    const char *const *names, const polya_column_type *types)
{
    *out = (stream){.ctx = ctx};
    *rows = (row_stream){.out = out, .names = names, .types = types};
    while (names[rows->column_count])
        rows->column_count++;
    exit_code code = print_choose(&rows->writer.format, &rows->view, args, names);
    if (code == EXIT_DONE)
        code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = stream_open(ctx, out, option_value(args, &output_option));
    rows->writer.to = out->to;
    return code != EXIT_DONE ? code : start_piece(rows);
}

static exit_code write_piece(row_stream *self)
{
    if (self->out->is_terminal)
        progress_clear();
    if (!format_rows(&self->writer, &self->view))
        return report_no_memory();
    self->seconds += polya_table_seconds(self->waiting);
    const exit_code code = stream_write(self->out, "", 0); /* It reports any failed write. */
    return code != EXIT_DONE ? code : start_piece(self);
}

exit_code rows_add(row_stream *self, const char *const *texts)
{
    polya_context *ctx = self->out->ctx;
    polya_status status = POLYA_OK;
    for (size_t i = 0; status == POLYA_OK && i < self->column_count; i++)
        status = polya_table_add(ctx, self->waiting, texts[i]);
    if (status != POLYA_OK || polya_table_rows(self->waiting) < MOST_WAITING_ROWS)
        return report_status(ctx, status);
    return write_piece(self);
}

exit_code rows_flush(row_stream *self)
{
    const bool is_due =
        polya_table_rows(self->waiting) > 0 && self->writer.format != FORMAT_ALIGNED;
    return is_due ? write_piece(self) : EXIT_DONE;
}

exit_code rows_show(row_stream *self)
{
    const exit_code code = polya_table_rows(self->waiting) > 0 ? write_piece(self) : EXIT_DONE;
    fflush(self->out->to);
    return code;
}

exit_code rows_close(row_stream *self, exit_code code)
{
    if (code == EXIT_DONE)
        code = write_piece(self);
    if (code == EXIT_DONE && !format_end(&self->writer, self->waiting, self->seconds))
        code = report_no_memory();
    polya_table_free(self->waiting);
    return stream_close(self->out, code);
}
