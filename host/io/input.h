/* The one reader of users' files, as a stream. It undoes what editors, mailers and archivers do to
 * them: gzip, and in text UTF-16, a byte-order mark, CR or CRLF line ends, and no-break spaces.
 * It never waits for more than it was asked for, so it serves pipes and terminals too.
 *
 * The first failure sticks, and looks like the end of the file: check input_status() there. */
#ifndef POLYA_IO_INPUT_H
#define POLYA_IO_INPUT_H

#include "base/context.h"

typedef struct input input;

/* "-" is standard input. `why` must outlive it. While it waits for data, it watches for a request
 * to cancel on `ctx`, unless that is NULL. */
polya_status input_open(fault *why, input **opened, polya_context *ctx, const char *path);
/* The same for a copy of a text, with a name for messages. */
polya_status input_open_text(fault *why, input **opened, const char *name, const char *text);
void input_close(input *self);

polya_status input_status(const input *self);
const char *input_name(const input *self);

/* Makes the next `wanted` bytes available, or as many as there are, and returns how many are. That
 * may be more. They stay valid until the next call that reads. */
size_t input_peek(input *self, const uint8_t **bytes, size_t wanted);
void input_skip(input *self, size_t count);

/* How much of an ordinary file or a text has been taken, from 0 to 1. It never falls, and for
 * compressed data it runs ahead by a buffer. Negative for a pipe or a terminal. */
double input_fraction_read(const input *self);

/* Whether a read would return without waiting. */
bool input_is_ready(const input *self);

/* The rest of the stream is gzip data. */
void input_start_gzip(input *self);

/* The rest of the stream is text: converts it to UTF-8, and drops a byte-order mark. */
void input_start_text(input *self);

/* Whether that found UTF-16 or a byte-order mark. If not, the bytes are the file's own. */
bool input_is_unicode(const input *self);

/* The next line without its end, valid until the next call; NULL at the end of the text.
 * Refuses binary data, and a line of more than `max_bytes`. */
char *input_next_line(input *self, size_t max_bytes);

/* input_peek() and input_skip() between calls for lines. They keep the count of lines, and never
 * show the LF of a line that ended in CRLF. */
size_t input_peek_text(input *self, const uint8_t **bytes, size_t wanted);
void input_skip_text(input *self, size_t count);

/* Of the last line read, from 1. */
uint64_t input_line_number(const input *self);

#endif
