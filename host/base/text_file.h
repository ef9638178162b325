/* The one reader of users' text files. It undoes what editors, mailers and archivers do to them:
 * gzip, UTF-16, a byte-order mark, CR or CRLF line ends, and no-break spaces. */
#ifndef POLYA_BASE_TEXT_FILE_H
#define POLYA_BASE_TEXT_FILE_H

#include "base/fault.h"

/* Reads `path`, or standard input for "-", as UTF-8 with LF line ends and a final NUL.
 * Refuses binary data, and stops reading at `max_bytes`, counted after decompression. */
polya_status text_file_read(fault *why, char **text, const char *path, size_t max_bytes);

/* The last of those steps, in place, for text that comes from no file. */
void text_normalize(char *text);

#endif
