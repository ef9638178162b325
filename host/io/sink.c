#include "io/sink.h"

#include "io/write_error.h"

#include <errno.h>
#include <math.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

/* The fastest level: on lists of shapes the default is 5 times slower, for a tenth less. */
enum { LEVEL = 1, GZIP_WINDOW_BITS = 15 + 16, MEMORY_LEVEL = 8, CHUNK_BYTES = 1 << 16 };

void sink_start_gzip(sink *self)
{
    self->is_compressing = deflateInit2(&self->deflater, LEVEL, Z_DEFLATED, GZIP_WINDOW_BITS,
                                        MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    if (!self->is_compressing)
        self->status = OUT_OF_MEMORY(self->why);
}

static void put(sink *self, const void *bytes, size_t length)
{
    if (self->status == POLYA_OK && length > 0 && fwrite(bytes, 1, length, self->to) != length)
        self->status = output_fail(self->why, self->name, errno);
    self->written += length;
}

static void compress_into_file(sink *self, int flush)
{
    do {
        uint8_t chunk[CHUNK_BYTES];
        self->deflater.next_out = chunk;
        self->deflater.avail_out = sizeof chunk;
        deflate(&self->deflater, flush);
        put(self, chunk, sizeof chunk - self->deflater.avail_out);
    } while (self->deflater.avail_out == 0);
    self->deflater.next_out = NULL;
}

polya_status sink_write(sink *self, const void *bytes, size_t length)
{
    if (self->is_compressing) {
        self->deflater.next_in = (Bytef *)bytes;
        self->deflater.avail_in = (uInt)length;
        compress_into_file(self, Z_NO_FLUSH);
    } else {
        put(self, bytes, length);
    }
    return self->status;
}

polya_status sink_finish(sink *self, polya_status status)
{
    if (self->is_compressing && status == POLYA_OK)
        compress_into_file(self, Z_FINISH);
    if (self->is_compressing)
        deflateEnd(&self->deflater);
    self->is_compressing = false;
    if (status == POLYA_OK && self->status == POLYA_OK &&
        (fflush(self->to) != 0 || ferror(self->to)))
        self->status = output_fail(self->why, self->name, errno);
    return status != POLYA_OK ? status : self->status;
}

double sink_free_bytes(const sink *self)
{
    struct stat file;
    struct statvfs disk;
    const int descriptor = fileno(self->to);
    if (descriptor < 0 || fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode) ||
        fstatvfs(descriptor, &disk) != 0 || disk.f_blocks == 0)
        return INFINITY;
    return (double)disk.f_bavail * (double)disk.f_frsize;
}
