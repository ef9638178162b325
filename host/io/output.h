/* Paths of files that are replaced atomically; see <polya/output.h>. */
#ifndef POLYA_IO_OUTPUT_H
#define POLYA_IO_OUTPUT_H

#include "base/context.h"

#include <polya/output.h>

/* The absolute path, without symbolic links, of a file that need not exist yet.
 * Returns NULL with errno set if its folder does not exist. The caller frees it. */
char *output_resolve(const char *path);

#endif
