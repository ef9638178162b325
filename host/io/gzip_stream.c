#include "io/gzip_stream.h"

#include "base/array.h"
#include "io/sink.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_BYTES_AT_ONCE = 1 << 30 }; /* zlib counts in 32 bits. */

struct gzip_stream {
    FILE *front;
    sink out;
    fault ignored;
    int error;
};

static ssize_t compress_bytes(void *cookie, const char *bytes, size_t length)
{
    gzip_stream *self = cookie;
    for (size_t done = 0; done < length && self->error == 0; done += MOST_BYTES_AT_ONCE)
        if (sink_write(&self->out, bytes + done, smaller(length - done, MOST_BYTES_AT_ONCE)) !=
            POLYA_OK)
            self->error = errno;
    if (self->error == 0)
        return (ssize_t)length;
    errno = self->error;
    return 0;
}

gzip_stream *gzip_stream_open(FILE *to)
{
    gzip_stream *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->out = (sink){.why = &self->ignored, .to = to, .name = ""};
    sink_start_gzip(&self->out);
    if (self->out.status == POLYA_OK)
        self->front = fopencookie(self, "w", (cookie_io_functions_t){.write = compress_bytes});
    if (self->front)
        return self;
    sink_finish(&self->out, POLYA_ENOMEM);
    free(self);
    return NULL;
}

FILE *gzip_stream_front(const gzip_stream *self)
{
    return self->front;
}

int gzip_stream_close(gzip_stream *self, bool is_complete)
{
    fclose(self->front);
    int error = self->error;
    const polya_status so_far = is_complete && error == 0 ? POLYA_OK : POLYA_EIO;
    if (sink_finish(&self->out, so_far) != so_far)
        error = errno;
    free(self);
    return error;
}
