/* A module holds the calls of a library that few runs need. It is loaded on demand, so that no
 * other run needs that library or waits for it. */
#ifndef POLYA_CLI_MODULES_H
#define POLYA_CLI_MODULES_H

/* Loads the file from beside libpolya, for good. On failure it gives NULL, and dlerror() says why.
 */
const void *module_load(const char *file, const char *symbol);

#endif
