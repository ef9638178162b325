/* A stream that compresses what is written to it into another. */
#ifndef POLYA_IO_GZIP_STREAM_H
#define POLYA_IO_GZIP_STREAM_H

#include <stdbool.h>
#include <stdio.h>

typedef struct gzip_stream gzip_stream;

/* `to` must outlive it. NULL when memory runs out. */
gzip_stream *gzip_stream_open(FILE *to);

FILE *gzip_stream_front(const gzip_stream *self);

/* Ends the gzip data only if `is_complete`. Returns the errno of the first failed write, or 0. */
int gzip_stream_close(gzip_stream *self, bool is_complete);

#endif
