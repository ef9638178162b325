#include "cli/modules.h"

#include <polya/context.h>

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

const void *module_load(const char *file, const char *symbol)
{
    Dl_info library = {0};
    const char *slash = dladdr(polya_version(), &library) ? strrchr(library.dli_fname, '/') : NULL;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - library.dli_fname) : 0,
             slash ? library.dli_fname : "", file);
    void *handle = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    return handle ? dlsym(handle, symbol) : NULL;
}
