#include "io/output.h"

#include "base/text.h"
#include "io/gzip_stream.h"
#include "io/write_error.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_ATTEMPTS = 1000, PERMISSION_BITS = 0777, NEW_FILE_MODE = 0666 };

struct polya_output {
    FILE *stream;
    char *name;        /* As the user gave it, for messages. */
    char *target;      /* NULL when writing directly. */
    char *temporary;   /* NULL unless that file exists. */
    gzip_stream *gzip; /* NULL unless it stands before `stream`. */

    /* Copied, since the context may be freed first. */
    polya_temporary_file_callback *on_temporary_file;
    void *temporary_file_user;
};

static void announce(const polya_output *output, const char *temporary, bool exists)
{
    if (output->on_temporary_file)
        output->on_temporary_file(output->temporary_file_user, temporary, exists);
}

static void forget_temporary(polya_output *output)
{
    if (output->temporary)
        announce(output, output->temporary, false);
    free(output->temporary);
    output->temporary = NULL;
}

static char *folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? strndup(path, (size_t)(slash - path) + 1) : strdup(".");
}

/* Frees `link`. realpath() has refused a loop of links, so this ends. */
static char *resolve_dangling(char *link, const char *real_folder)
{
    char target[PATH_MAX] = "";
    if (readlink(link, target, sizeof target - 1) <= 0)
        return link;
    free(link);
    char *path = target[0] == '/' ? strdup(target) : text_format("%s/%s", real_folder, target);
    char *resolved = path ? output_resolve(path) : NULL;
    free(path);
    return resolved;
}

char *output_resolve(const char *path)
{
    char *resolved = realpath(path, NULL);
    if (resolved || errno != ENOENT || path[0] == '\0')
        return resolved;
    char *folder = folder_of(path);
    char *real_folder = folder ? realpath(folder, NULL) : NULL;
    if (real_folder) {
        const char *slash = strrchr(path, '/');
        resolved = text_format("%s/%s", real_folder, slash ? slash + 1 : path);
    }
    if (resolved)
        resolved = resolve_dangling(resolved, real_folder);
    const int error = errno;
    free(real_folder);
    free(folder);
    errno = error;
    return resolved;
}

bool polya_output_is_same_file(const char *first, const char *second)
{
    struct stat files[2];
    if (stat(first, &files[0]) == 0 && stat(second, &files[1]) == 0)
        return files[0].st_dev == files[1].st_dev && files[0].st_ino == files[1].st_ino;
    char *one = output_resolve(first);
    char *other = output_resolve(second);
    const bool is_same = one && other && strcmp(one, other) == 0;
    free(one);
    free(other);
    return is_same;
}

/* Returns a descriptor, or -1 with errno set. */
static int create_temporary(polya_output *output)
{
    output->target = output_resolve(output->name);
    for (int attempt = 0; output->target && attempt < NAME_ATTEMPTS; attempt++) {
        char *name = text_format("%s.%ld-%d.tmp", output->target, (long)getpid(), attempt);
        if (!name)
            break;
        announce(output, name, true); /* First, since a signal may come as open() returns. */
        const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0) {
            output->temporary = name;
            return descriptor;
        }
        const int error = errno;
        announce(output, name, false);
        free(name);
        errno = error;
        if (error != EEXIST)
            break;
    }
    return -1;
}

/* These name a file that the shell has opened, and replacing it would lose what else is in it. */
static bool names_descriptor(const char *path)
{
    return strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0 ||
           strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

static bool open_stream(polya_output *output)
{
    struct stat earlier;
    const bool exists = stat(output->name, &earlier) == 0;
    if (exists && (!S_ISREG(earlier.st_mode) || names_descriptor(output->name))) {
        output->stream = fopen(output->name, "ae");
        return output->stream != NULL;
    }
    const int descriptor = create_temporary(output);
    if (descriptor < 0)
        return false;
    if (exists)
        fchmod(descriptor, earlier.st_mode & PERMISSION_BITS);
    output->stream = fdopen(descriptor, "w");
    if (!output->stream)
        close(descriptor);
    return output->stream != NULL;
}

polya_status polya_output_open(polya_context *ctx, polya_output **output, const char *path)
{
    polya_output *opened = calloc(1, sizeof *opened);
    if (!opened)
        return OUT_OF_MEMORY(&ctx->why);
    opened->on_temporary_file = ctx->on_temporary_file;
    opened->temporary_file_user = ctx->temporary_file_user;
    opened->name = strdup(path);
    if (!opened->name || !open_stream(opened)) {
        const int error = errno;
        polya_output_free(opened);
        return output_fail(&ctx->why, path, error);
    }
    *output = opened;
    return POLYA_OK;
}

polya_status polya_output_open_by_name(polya_context *ctx, polya_output **output, const char *path)
{
    const char *ending = strrchr(path, '.');
    polya_output *opened = NULL;
    const polya_status status = polya_output_open(ctx, &opened, path);
    if (!opened)
        return status;
    if (ending && strcasecmp(ending, ".gz") == 0) {
        opened->gzip = gzip_stream_open(opened->stream);
        if (!opened->gzip) {
            polya_output_free(opened);
            return OUT_OF_MEMORY(&ctx->why);
        }
    }
    *output = opened;
    return POLYA_OK;
}

polya_status polya_output_check(polya_context *ctx, const char *path)
{
    struct stat earlier;
    if (stat(path, &earlier) == 0 && S_ISFIFO(earlier.st_mode))
        return POLYA_OK; /* Opening and closing a pipe would end it for its reader. */
    polya_output *trial = NULL;
    const polya_status status = polya_output_open(ctx, &trial, path);
    polya_output_free(trial);
    return status;
}

FILE *polya_output_stream(const polya_output *output)
{
    return output->gzip ? gzip_stream_front(output->gzip) : output->stream;
}

/* Makes a rename outlast a power cut. Some file systems cannot, and the file is whole anyway. */
static void sync_folder(const char *path)
{
    char *folder = folder_of(path);
    const int descriptor = folder ? open(folder, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

polya_status polya_output_commit(polya_context *ctx, polya_output *output)
{
    FILE *stream = output->stream;
    if (!stream)
        return FAIL(&ctx->why, POLYA_EINPUT, "%s: already committed", output->name);
    output->stream = NULL;

    int error = output->gzip ? gzip_stream_close(output->gzip, true) : 0;
    output->gzip = NULL;
    if (error == 0 && (fflush(stream) != 0 || ferror(stream) ||
                       (output->temporary && fsync(fileno(stream)) != 0)))
        error = errno != 0 ? errno : EIO;
    if (fclose(stream) != 0 && error == 0)
        error = errno;
    if (error == 0 && output->temporary && rename(output->temporary, output->target) != 0)
        error = errno;
    if (error != 0)
        return output_fail(&ctx->why, output->name, error);

    if (output->temporary)
        sync_folder(output->target);
    forget_temporary(output);
    return POLYA_OK;
}

void polya_output_free(polya_output *output)
{
    if (!output)
        return;
    if (output->gzip)
        gzip_stream_close(output->gzip, false);
    if (output->stream)
        fclose(output->stream);
    if (output->temporary)
        unlink(output->temporary);
    forget_temporary(output);
    free(output->target);
    free(output->name);
    free(output);
}
