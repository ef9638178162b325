/* A file that appears complete or not at all. It is written under a temporary name beside its
 * target, synced, and renamed. A pipe or a device, such as /dev/null, is written directly. */
#ifndef POLYA_OUTPUT_H
#define POLYA_OUTPUT_H

#include <polya/context.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_output polya_output;

POLYA_API polya_status polya_output_open(polya_context *ctx, polya_output **output,
                                         const char *path);

/* The same, but a name that ends in .gz gets gzip data, and then the stream cannot seek. */
POLYA_API polya_status polya_output_open_by_name(polya_context *ctx, polya_output **output,
                                                 const char *path);

/* Fails now if `path` could not be written later, and leaves nothing behind. Call it before long
 * work, and open the file afterwards. */
POLYA_API polya_status polya_output_check(polya_context *ctx, const char *path);

/* Whether two paths name one file, through links of either kind. It need not exist yet. */
POLYA_API bool polya_output_is_same_file(const char *first, const char *second);

/* Where to write. Do not close it; polya_output_commit() reports any failed write. */
POLYA_API FILE *polya_output_stream(const polya_output *output);

/* Puts the file in place. Call it once. On failure an earlier file of that name is intact. */
POLYA_API polya_status polya_output_commit(polya_context *ctx, polya_output *output);

/* Discards the file unless it was committed. */
POLYA_API void polya_output_free(polya_output *output);

#ifdef __cplusplus
}
#endif

#endif
