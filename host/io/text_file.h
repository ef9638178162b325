/* Reads a whole text file into memory, decoded as input.h describes. */
#ifndef POLYA_IO_TEXT_FILE_H
#define POLYA_IO_TEXT_FILE_H

#include "io/input.h"

/* Reads `path` as UTF-8 with LF line ends and a final NUL. Refuses binary data, and stops reading
 * at `max_bytes`, counted after decompression. `ctx` is as for input_open(). */
polya_status text_file_read(fault *why, char **text, polya_context *ctx, const char *path,
                            size_t max_bytes);

/* The same for the rest of an open file, which has been started as text. */
polya_status text_file_read_rest(fault *why, char **text, input *from, size_t max_bytes);

#endif
