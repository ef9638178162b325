#include "device/passes.h"

#include "base/array.h"
#include "device/kernel_sources.h"
#include "device/opencl.h"

#include <polya/device.h>

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>
#include <zlib.h>

polya_status polya_context_set_cache_folder(polya_context *ctx, const char *path)
{
    char *copy = path && path[0] ? strdup(path) : NULL;
    if (!copy && path && path[0])
        return OUT_OF_MEMORY(&ctx->why);
    free(ctx->cache_folder);
    ctx->cache_folder = copy;
    return POLYA_OK;
}

/* The machine counts, since the nodes of a cluster may share one home folder. */
static bool name_file(char path[PATH_MAX], const device *on, size_t kernel_index)
{
    struct utsname machine;
    if (!on->ctx->cache_folder || uname(&machine) != 0)
        return false;
    const kernel_source *source = &kernel_sources[kernel_index];
    const char *options = on->ctx->tuning.options;
    const char *const parts[] = {machine.nodename,
                                 on->platform,
                                 on->name,
                                 on->driver,
                                 options ? options : "",
                                 polya_version(),
                                 (const char *)source->text};
    uLong checksum = 0;
    for (size_t i = 0; i < LENGTH(parts); i++)
        checksum = crc32_z(checksum, (const Bytef *)parts[i], strlen(parts[i]) + 1);
    return snprintf(path, PATH_MAX, "%s/passed/device-%u-%s-%08lx", on->ctx->cache_folder,
                    on->number, source->name, checksum) < PATH_MAX;
}

bool passes_include(device *on, const char *kernel)
{
    const size_t index = program_index(kernel);
    char path[PATH_MAX];
    if (!on->has_passed[index])
        on->has_passed[index] =
            on->ctx->skips_self_tests || (name_file(path, on, index) && access(path, F_OK) == 0);
    return on->has_passed[index];
}

static void make_folders_above(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

void passes_add(device *on, const char *kernel)
{
    const size_t index = program_index(kernel);
    char path[PATH_MAX];
    on->has_passed[index] = true;
    if (!name_file(path, on, index))
        return;
    make_folders_above(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0)
        close(file);
}

void passes_remove(device *on, const char *kernel)
{
    const size_t index = program_index(kernel);
    char path[PATH_MAX];
    on->has_passed[index] = false;
    if (name_file(path, on, index))
        unlink(path);
}
