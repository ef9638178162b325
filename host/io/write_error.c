#include "io/write_error.h"

#include <errno.h>
#include <string.h>

polya_status output_fail(fault *why, const char *path, int error)
{
    const bool is_full = error == ENOSPC || error == EDQUOT || error == EFBIG;
    const bool is_bad_name =
        error == ENOENT || error == ENOTDIR || error == EISDIR || error == ENAMETOOLONG;
    return FAIL(why, is_bad_name ? POLYA_EINPUT : POLYA_EIO, "%s: cannot write: %s; %s", path,
                strerror(error),
                is_full ? "free some space or choose another disk"
                        : "name a file in a folder that you can write to");
}
