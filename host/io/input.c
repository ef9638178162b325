#include "io/input.h"

#include "base/array.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum {
    CHUNK_BYTES = 1 << 16,
    WATCH_MILLISECONDS = 100,
    GZIP_WINDOW_BITS = 15 + 16,
    MAX_LAYERS = 4
};

/* Each layer decodes the bytes of the one before it. */
typedef struct {
    enum { LAYER_FILE, LAYER_GZIP, LAYER_UTF16 } kind;
    z_stream inflater;
    bool is_within_member;
    iconv_t converter;
    uint8_t *bytes;
    size_t start, end, capacity;
    bool has_ended;
} layer;

struct input {
    fault *why;
    polya_context *ctx;
    polya_status status;
    char *name;
    int descriptor;
    layer layers[MAX_LAYERS];
    layer *top;
    uint64_t line_number;
    bool follows_return, has_byte_order_mark;
};

static size_t fill(input *self, layer *at, size_t wanted);

static void refuse(input *self, const char *cause)
{
    if (self->status == POLYA_OK)
        self->status = FAIL(self->why, POLYA_EINPUT, "%s: cannot read: %s", self->name, cause);
}

static bool has_data_within(const input *self, int milliseconds)
{
    return poll(&(struct pollfd){self->descriptor, POLLIN, 0}, 1, milliseconds) > 0;
}

static void read_file(input *self, layer *at)
{
    while (self->ctx && (self->status = context_check_canceled(self->ctx)) == POLYA_OK &&
           !has_data_within(self, WATCH_MILLISECONDS)) {
    }
    if (self->status != POLYA_OK)
        return;
    const ssize_t got = read(self->descriptor, at->bytes + at->end, CHUNK_BYTES);
    if (got < 0 && errno != EINTR && errno != EAGAIN)
        refuse(self, strerror(errno));
    at->end += got > 0 ? (size_t)got : 0;
    at->has_ended = got == 0;
}

/* Members may follow each other, as after `cat a.gz b.gz`. */
static void read_gzip(input *self, layer *at)
{
    layer *below = at - 1;
    z_stream *inflater = &at->inflater;
    const size_t available = smaller(fill(self, below, 1), CHUNK_BYTES);
    at->has_ended = available == 0 && !at->is_within_member;
    if (at->has_ended)
        return;
    inflater->next_in = below->bytes + below->start;
    inflater->avail_in = (uInt)available;
    inflater->next_out = at->bytes + at->end;
    inflater->avail_out = CHUNK_BYTES;
    const int code = inflate(inflater, Z_NO_FLUSH);
    below->start += available - inflater->avail_in;
    at->end += CHUNK_BYTES - inflater->avail_out;
    at->is_within_member = code != Z_STREAM_END;
    if (code == Z_STREAM_END)
        inflateReset(inflater);
    else if (code != Z_OK)
        refuse(self, "the gzip data is damaged or cut short");
}

static void read_utf16(input *self, layer *at)
{
    layer *below = at - 1;
    for (size_t wanted = 2, before = at->end; at->end == before; wanted += 2) {
        size_t unread = fill(self, below, wanted);
        const bool is_last = unread < wanted;
        char *from = (char *)below->bytes + below->start;
        char *to = (char *)at->bytes + at->end;
        size_t room = CHUNK_BYTES;
        const bool is_invalid =
            iconv(at->converter, &from, &unread, &to, &room) == (size_t)-1 && errno == EILSEQ;
        below->start = below->end - unread;
        at->end += CHUNK_BYTES - room;
        at->has_ended = is_last;
        if (is_invalid || (is_last && unread > 0))
            refuse(self, "binary data, or UTF-16 text that is damaged");
        if (is_invalid || is_last)
            return;
    }
}

/* Always leaves room for a NUL after the bytes. */
static size_t fill(input *self, layer *at, size_t wanted)
{
    while (at->end - at->start < wanted && !at->has_ended && self->status == POLYA_OK) {
        if (at->start > 0)
            memmove(at->bytes, at->bytes + at->start, at->end - at->start);
        at->end -= at->start;
        at->start = 0;
        uint8_t *bytes = array_reserve(at->bytes, &at->capacity, at->end + CHUNK_BYTES + 1, 1);
        if (!bytes) {
            self->status = OUT_OF_MEMORY(self->why);
            break;
        }
        at->bytes = bytes;
        (at->kind == LAYER_FILE   ? read_file
         : at->kind == LAYER_GZIP ? read_gzip
                                  : read_utf16)(self, at);
    }
    return at->end - at->start;
}

size_t input_peek(input *self, const uint8_t **bytes, size_t wanted)
{
    const size_t available = fill(self, self->top, wanted);
    *bytes = available > 0 ? self->top->bytes + self->top->start : (const uint8_t *)"";
    return available;
}

void input_skip(input *self, size_t count)
{
    self->top->start += count;
}

/* Reads no further than the first byte that differs. */
static bool starts_with(input *self, const char *prefix)
{
    const uint8_t *bytes = NULL;
    for (size_t i = 0; prefix[i]; i++)
        if (input_peek(self, &bytes, i + 1) <= i || bytes[i] != (uint8_t)prefix[i])
            return false;
    return true;
}

void input_start_gzip(input *self)
{
    *++self->top = (layer){.kind = LAYER_GZIP, .is_within_member = true};
    if (inflateInit2(&self->top->inflater, GZIP_WINDOW_BITS) != Z_OK)
        self->status = OUT_OF_MEMORY(self->why);
}

/* Tells UTF-16 by its byte-order mark, or by the zero half of a first ASCII character. */
void input_start_text(input *self)
{
    const uint8_t *start = NULL;
    const char *encoding = NULL;
    if (input_peek(self, &start, 2) < 2)
        return;
    if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1]))
        encoding = "UTF-16LE";
    else if (memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1]))
        encoding = "UTF-16BE";
    if (encoding) {
        iconv_t converter = iconv_open("UTF-8", encoding);
        if ((intptr_t)converter == -1)
            refuse(self, "this system cannot convert UTF-16; save it as UTF-8");
        else
            *++self->top = (layer){.kind = LAYER_UTF16, .converter = converter};
    }
    self->has_byte_order_mark = starts_with(self, TEXT_BYTE_ORDER_MARK);
    if (self->has_byte_order_mark)
        input_skip(self, strlen(TEXT_BYTE_ORDER_MARK));
}

bool input_is_unicode(const input *self)
{
    return self->has_byte_order_mark || self->top->kind == LAYER_UTF16;
}

/* NULL when memory runs out. */
static input *new_input(fault *why, polya_context *ctx, const char *name)
{
    input *self = calloc(1, sizeof *self);
    char *copy = strdup(name);
    if (!self || !copy) {
        free(self);
        free(copy);
        return NULL;
    }
    *self = (input){.why = why, .ctx = ctx, .name = copy, .descriptor = -1, .top = self->layers};
    return self;
}

polya_status input_open_text(fault *why, input **opened, const char *name, const char *text)
{
    input *self = new_input(why, NULL, name);
    if (self)
        *self->top =
            (layer){.bytes = (uint8_t *)strdup(text), .end = strlen(text), .has_ended = true};
    if (!self || !self->top->bytes) {
        input_close(self);
        return OUT_OF_MEMORY(why);
    }
    *opened = self;
    return POLYA_OK;
}

polya_status input_open(fault *why, input **opened, polya_context *ctx, const char *path)
{
    input *self = new_input(why, ctx, path);
    if (!self)
        return OUT_OF_MEMORY(why);
    /* A FIFO would block here until it has a writer, where no request to cancel is seen. */
    const int flags = O_RDONLY | O_CLOEXEC | (ctx ? O_NONBLOCK : 0);
    self->descriptor =
        strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, flags);
    if (self->descriptor < 0)
        refuse(self, strerror(errno));
    if (starts_with(self, "\x1F\x8B"))
        input_start_gzip(self);
    const polya_status status = self->status;
    if (status == POLYA_OK)
        *opened = self;
    else
        input_close(self);
    return status;
}

void input_close(input *self)
{
    if (!self)
        return;
    for (layer *at = self->layers; at <= self->top; at++) {
        if (at->kind == LAYER_GZIP)
            inflateEnd(&at->inflater);
        if (at->kind == LAYER_UTF16)
            iconv_close(at->converter);
        free(at->bytes);
    }
    if (self->descriptor >= 0)
        close(self->descriptor);
    free(self->name);
    free(self);
}

polya_status input_status(const input *self)
{
    return self->status;
}

const char *input_name(const input *self)
{
    return self->name;
}

uint64_t input_line_number(const input *self)
{
    return self->line_number;
}

double input_fraction_read(const input *self)
{
    if (self->descriptor < 0)
        return 1;
    struct stat file;
    const off_t offset = lseek(self->descriptor, 0, SEEK_CUR);
    if (offset < 0 || fstat(self->descriptor, &file) != 0 || !S_ISREG(file.st_mode))
        return -1;
    const off_t taken = offset - (off_t)(self->layers[0].end - self->layers[0].start);
    return taken < file.st_size ? (double)taken / (double)file.st_size : 1;
}

bool input_is_ready(const input *self)
{
    const layer *top = self->top;
    const size_t pending = top->end - top->start;
    const bool is_line_end = pending > 0 && self->follows_return && top->bytes[top->start] == '\n';
    if (pending > is_line_end &&
        (memchr(top->bytes + top->start + is_line_end, '\n', pending - is_line_end) ||
         memchr(top->bytes + top->start, '\r', pending)))
        return true;
    return top->has_ended || has_data_within(self, 0);
}

size_t input_peek_text(input *self, const uint8_t **bytes, size_t wanted)
{
    if (self->follows_return && starts_with(self, "\n"))
        input_skip(self, 1);
    self->follows_return = false;
    return input_peek(self, bytes, wanted);
}

void input_skip_text(input *self, size_t count)
{
    for (; count > 0; count--) {
        const uint8_t byte = self->top->bytes[self->top->start++];
        self->line_number += byte == '\r' || (byte == '\n' && !self->follows_return);
        self->follows_return = byte == '\r';
    }
}

char *input_next_line(input *self, size_t max_bytes)
{
    layer *top = self->top;
    if (self->follows_return && starts_with(self, "\n"))
        input_skip(self, 1);
    size_t length = 0;
    size_t available = 0;
    while (length == available && length <= max_bytes &&
           (available = fill(self, top, length + 1)) > length) {
        top->bytes[top->end] = '\0';
        length += strcspn((char *)top->bytes + top->start + length, "\r\n");
    }
    if (available == 0 || self->status != POLYA_OK)
        return NULL;
    self->line_number++;
    char *line = (char *)top->bytes + top->start;
    if (length > max_bytes)
        self->status = FAIL(self->why, POLYA_ELIMIT, "%s:%" PRIu64 ": a line may have %s",
                            self->name, self->line_number, phrase_for_bytes(max_bytes).text);
    else if (length < available && line[length] == '\0')
        self->status =
            FAIL(self->why, POLYA_EINPUT, "%s:%" PRIu64 ": binary data, where text was expected",
                 self->name, self->line_number);
    self->follows_return = length < available && line[length] == '\r';
    top->start += smaller(length + 1, available);
    line[length] = '\0';
    if (memchr(line, '\xC2', length))
        text_normalize(line);
    return self->status == POLYA_OK ? line : NULL;
}
