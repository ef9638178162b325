#include "cli/output/stream.h"

#include "cli/progress.h"
#include "cli/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool names_file(const char *path)
{
    return path && strcmp(path, "-") != 0;
}

exit_code stream_check(polya_context *ctx, const arguments *args)
{
    if (has_option(args, &format_option) || has_option(args, &column_option))
        return REFUSE("this command writes no table, so it takes no --format or --column");
    const char *path = option_value(args, &output_option);
    return names_file(path) ? report_status(ctx, polya_output_check(ctx, path)) : EXIT_DONE;
}

exit_code stream_set_shard(polya_context *ctx, polya_job *job, const arguments *args)
{
    uint32_t shard[2];
    const exit_code code = read_shard(shard, option_value(args, &shard_option));
    return code != EXIT_DONE
               ? code
               : report_status(ctx, polya_job_set_shard(ctx, job, shard[0], shard[1]));
}

void stream_announce(const arguments *args, mpz_srcptr total, const char *items)
{
    char *text = NULL;
    if (total && !has_option(args, &quiet_option) && gmp_asprintf(&text, "%Zd", total) > 0)
        say("the %slist has %s %s", has_option(args, &shard_option) ? "whole " : "", text, items);
    free(text);
}

exit_code stream_open_verbatim(polya_context *ctx, stream *opened, const char *path)
{
    *opened = (stream){ctx, "standard output", NULL, stdout, false};
    if (!names_file(path)) {
        opened->is_terminal = isatty(STDOUT_FILENO);
        return EXIT_DONE;
    }
    opened->path = path;
    const exit_code code = report_status(ctx, polya_output_open(ctx, &opened->file, path));
    opened->to = code == EXIT_DONE ? polya_output_stream(opened->file) : NULL;
    return code;
}

exit_code stream_open(polya_context *ctx, stream *opened, const char *path)
{
    return stream_open_verbatim(ctx, opened, path);
}

static exit_code fail_to_write(const stream *self)
{
    say("%s: cannot write: %s", self->path, strerror(errno));
    return EXIT_SYSTEM_FAILED;
}

exit_code stream_write(stream *self, const void *bytes, size_t length)
{
    if (self->is_terminal)
        progress_clear();
    return fwrite_unlocked(bytes, 1, length, self->to) == length ? EXIT_DONE : fail_to_write(self);
}

exit_code stream_write_line(stream *self, const char *text)
{
    const exit_code code = stream_write(self, text, strlen(text));
    return code != EXIT_DONE || putc_unlocked('\n', self->to) != EOF ? code : fail_to_write(self);
}

exit_code stream_close(stream *self, exit_code code)
{
    progress_clear();
    if (code == EXIT_DONE && self->file)
        code = report_status(self->ctx, polya_output_commit(self->ctx, self->file));
    polya_output_free(self->file);
    return code;
}

exit_code stream_close_solutions(stream *self, exit_code code, uint64_t count)
{
    if (code != EXIT_DONE || count > 0)
        return stream_close(self, code);
    say("there is no solution");
    polya_output_free(self->file);
    return code;
}
