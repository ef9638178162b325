/* Writes bytes to an open file, perhaps through gzip. After a failure, further writes do nothing
 * and return it. */
#ifndef POLYA_IO_SINK_H
#define POLYA_IO_SINK_H

#include "base/fault.h"

#include <stdio.h>
#include <zlib.h>

/* Starts as {why, to, name}. */
typedef struct {
    fault *why;
    FILE *to;
    const char *name;
    polya_status status;
    uint64_t written; /* To the file. */
    bool is_compressing;
    z_stream deflater;
} sink;

/* All that follows is one gzip member. */
void sink_start_gzip(sink *self);

polya_status sink_write(sink *self, const void *bytes, size_t length);

/* Ends the gzip data only if `status`, that of the work so far, is POLYA_OK, so that a failure
 * leaves nothing that looks complete. Flushes the file, and returns the first failure. */
polya_status sink_finish(sink *self, polya_status status);

/* The bytes that the file's disk has free; infinite if it is no ordinary file. */
double sink_free_bytes(const sink *self);

#endif
