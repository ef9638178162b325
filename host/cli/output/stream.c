#include "cli/output/stream.h"

#include "cli/progress.h"
#include "cli/standard_streams.h"
#include "cli/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool names_file(const char *path)
{
    return path && strcmp(path, "-") != 0;
}

exit_code stream_check_path(polya_context *ctx, const char *path, bool is_binary)
{
    if (names_file(path))
        return report_status(ctx, polya_output_check(ctx, path));
    if (is_binary && isatty(STDOUT_FILENO))
        return REFUSE("binary data would garble the terminal; add -o FILE, or a pipe");
    return EXIT_DONE;
}

exit_code stream_check(polya_context *ctx, const arguments *args)
{
    return stream_check_path(ctx, option_value(args, &output_option), false);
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

static exit_code open_file(polya_context *ctx, stream *opened, const char *path,
                           polya_status (*open)(polya_context *, polya_output **, const char *))
{
    *opened = (stream){.ctx = ctx, .path = "standard output", .to = stdout};
    if (!names_file(path)) {
        opened->is_terminal = isatty(STDOUT_FILENO);
        return EXIT_DONE;
    }
    opened->path = path;
    const exit_code code = report_status(ctx, open(ctx, &opened->file, path));
    opened->to = code == EXIT_DONE ? polya_output_stream(opened->file) : NULL;
    return code;
}

exit_code stream_open(polya_context *ctx, stream *opened, const char *path)
{
    const exit_code code = open_file(ctx, opened, path, polya_output_open_by_name);
    if (code != EXIT_DONE)
        return code;
    struct stat target;
    const bool is_file = fstat(fileno(opened->to), &target) == 0 && S_ISREG(target.st_mode);
    opened->copy = relay_open(opened->to, standard_output_is(path));
    if (!opened->copy)
        return report_no_memory();
    opened->to = opened->copy->front;
    if (opened->is_terminal)
        setvbuf(opened->to, NULL, _IOLBF, 0);
    else if (is_file)
        setvbuf(opened->to, opened->buffer, _IOFBF, sizeof opened->buffer);
    return EXIT_DONE;
}

exit_code stream_open_verbatim(polya_context *ctx, stream *opened, const char *path)
{
    if (standard_output_is(path))
        standard_output_end_with_reader();
    return open_file(ctx, opened, path, polya_output_open);
}

static exit_code fail_to_write(const stream *self)
{
    say("%s: cannot write: %s", self->path, strerror(self->copy ? self->copy->error : errno));
    return EXIT_SYSTEM_FAILED;
}

/* It also notices an earlier flush that failed. */
exit_code stream_write(stream *self, const void *bytes, size_t length)
{
    if (self->is_terminal)
        progress_clear();
    fwrite_unlocked(bytes, 1, length, self->to);
    return ferror_unlocked(self->to) ? fail_to_write(self) : EXIT_DONE;
}

exit_code stream_write_line(stream *self, const char *text)
{
    const exit_code code = stream_write(self, text, strlen(text));
    return code != EXIT_DONE || putc_unlocked('\n', self->to) != EOF ? code : fail_to_write(self);
}

static void release(stream *self)
{
    relay_free(self->copy);
    polya_output_free(self->file);
}

exit_code stream_close(stream *self, exit_code code)
{
    progress_clear();
    const relay *copy = self->copy;
    const bool is_finished = code == EXIT_DONE;
    if (copy)
        fflush(copy->front);
    if (copy && copy->error != 0 && code != EXIT_SYSTEM_FAILED)
        code = fail_to_write(self);
    if (code == EXIT_DONE && self->file &&
        report_status(self->ctx, polya_output_commit(self->ctx, self->file)) != EXIT_DONE)
        code = EXIT_SYSTEM_FAILED;
    if (is_finished && code != EXIT_DONE && !self->is_binary && copy &&
        copy->length <= RELAY_KEPT_BYTES) {
        say(RESCUE_WORDS);
        fwrite(copy->kept, 1, copy->length, stderr);
    }
    release(self);
    return code;
}

exit_code stream_close_solutions(stream *self, exit_code code, uint64_t count)
{
    if (code != EXIT_DONE || count > 0)
        return stream_close(self, code);
    say("there is no solution");
    release(self);
    return code;
}
