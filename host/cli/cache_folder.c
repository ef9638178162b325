#include "cli/cache_folder.h"

#include <polya/device.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

/* As the XDG Base Directory Specification asks, a relative path in its variable is ignored. */
polya_status cache_folder_set(polya_context *ctx)
{
    const char *own = getenv("POLYA_CACHE_DIR");
    const char *caches = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char path[PATH_MAX] = "";
    int length = 0;
    if (own && own[0])
        length = snprintf(path, sizeof path, "%s", own);
    else if (caches && caches[0] == '/')
        length = snprintf(path, sizeof path, "%s/polya", caches);
    else if (home && home[0])
        length = snprintf(path, sizeof path, "%s/.cache/polya", home);
    return polya_context_set_cache_folder(ctx, length < PATH_MAX ? path : NULL);
}
