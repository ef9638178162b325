/* Which of polya's notations a plain text seems to be in. These are guesses, fit only to explain a
 * refusal or to warn, and never to choose a reading. */
#ifndef POLYA_IO_TEXT_KIND_H
#define POLYA_IO_TEXT_KIND_H

#include "io/file_kind.h"

/* By its first two lines that are no comments. FILE_TEXT if it is none of them. */
file_kind text_kind_of(const char *text);

/* As text_file_read(), but refuses a file that is neither plain text nor of an `accepted` kind, as
 * file_kind_check() does. With NULL for `wanted`, it does not look. */
polya_status text_kind_read(fault *why, char **text, polya_context *ctx, const char *path,
                            size_t max_bytes, unsigned accepted, const char *wanted);

#endif
