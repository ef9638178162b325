/* The user's cache folder, in which the library remembers the self-tests that devices passed. */
#ifndef POLYA_CLI_CACHE_FOLDER_H
#define POLYA_CLI_CACHE_FOLDER_H

#include <polya/context.h>

/* Fails only when memory runs out. */
polya_status cache_folder_set(polya_context *ctx);

#endif
