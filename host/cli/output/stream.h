/* Output that is written as it is found: to standard output, or to a file that appears complete or
 * not at all. */
#ifndef POLYA_CLI_OUTPUT_STREAM_H
#define POLYA_CLI_OUTPUT_STREAM_H

#include "cli/common_options.h"
#include "cli/output/relay.h"

#include <polya/job.h>
#include <polya/output.h>

typedef struct {
    polya_context *ctx;
    const char *path;
    polya_output *file;
    FILE *to;
    bool is_terminal;
    bool is_binary; /* Set it after opening, and nothing is rescued to standard error. */
    relay *copy;    /* NULL if the stream is verbatim. */

    char buffer[1 << 16]; /* For a plain file, where no reader waits for the lines. */
} stream;

/* Refuses an -o that could not be written. */
exit_code stream_check(polya_context *ctx, const arguments *args);

/* The same for any path, which may be NULL. It also refuses binary data for a terminal. */
exit_code stream_check_path(polya_context *ctx, const char *path, bool is_binary);

/* Applies --shard to the job of a list. */
exit_code stream_set_shard(polya_context *ctx, polya_job *job, const arguments *args);

/* Says how long the whole list is, unless `total` is NULL. */
void stream_announce(const arguments *args, mpz_srcptr total, const char *items);

/* `path` is NULL or "-" for standard output, and a name that ends in .gz gets gzip data. Close the
 * stream even if this fails. */
exit_code stream_open(polya_context *ctx, stream *opened, const char *path);

/* The same for a writer that does its own compressing, and may seek in `to`. Nothing is rescued. */
exit_code stream_open_verbatim(polya_context *ctx, stream *opened, const char *path);

exit_code stream_write(stream *self, const void *bytes, size_t length);

/* The text, and then a line end. */
exit_code stream_write_line(stream *self, const char *text);

/* Keeps the file only if `code`, that of the work so far, is EXIT_DONE. If a finished, short
 * output could not be written, it goes to standard error. */
exit_code stream_close(stream *self, exit_code code);

/* The same, but with no solution it says so, and keeps no file. */
exit_code stream_close_solutions(stream *self, exit_code code, uint64_t count);

#endif
