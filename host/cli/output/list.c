#include "cli/output/list.h"

/* Counts them in `written`, which starts at 0. */
static exit_code write_items(polya_context *ctx, uint64_t *written, stream *out, list_source source,
                             uint64_t most)
{
    exit_code code = EXIT_DONE;
    for (const void *item = NULL; code == EXIT_DONE && *written < most; ++*written) {
        const polya_status status = source.next(ctx, &item, source.state);
        if (status != POLYA_OK || !item)
            return report_status(ctx, status);
        code = source.write(out, item, source.state);
    }
    return code;
}

exit_code list_append(polya_context *ctx, stream *out, list_source source)
{
    return write_items(ctx, &(uint64_t){0}, out, source, UINT64_MAX);
}

exit_code list_print(polya_context *ctx, const arguments *args, list_source source)
{
    stream out;
    exit_code code = stream_open(ctx, &out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = list_append(ctx, &out, source);
    return stream_close(&out, code);
}

exit_code list_print_solutions(polya_context *ctx, const arguments *args, list_source source)
{
    stream out;
    uint64_t written = 0;
    exit_code code = stream_open(ctx, &out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = write_items(ctx, &written, &out, source,
                           has_option(args, &all_option) ? UINT64_MAX : 1);
    return stream_close_solutions(&out, code, written);
}
