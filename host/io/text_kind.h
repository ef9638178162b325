/* Which of polya's notations a plain text seems to be in. These are guesses, fit only to explain a
 * refusal or to warn, and never to choose a reading. */
#ifndef POLYA_IO_TEXT_KIND_H
#define POLYA_IO_TEXT_KIND_H

#include "io/file_kind.h"

/* By its first two lines that are no comments. FILE_TEXT if it is none of them. */
file_kind text_kind_of(const char *text);

/* As text_file_read(), but refuses a file that is not plain text by name, as "not `wanted`". With
 * NULL for that, it does not look. */
polya_status text_kind_read(polya_context *ctx, char **text, const char *path, size_t max_bytes,
                            const char *wanted);

#endif
