/* Reads the records of a search that lists its solutions, and warns once if that will take very
 * long. It looks whenever the stream reports progress, so also while no solution comes. */
#ifndef POLYA_COVER_LIST_WATCH_H
#define POLYA_COVER_LIST_WATCH_H

#include "cover/tree_size.h"
#include "job/launch/record_stream.h"

/* A list of fewer tasks is short, so its size is not worth an estimate. */
enum { LONG_LIST_TASKS = 1024 };

typedef struct {
    polya_context *ctx;
    const char *subject; /* "this problem" */
    tree_size size;      /* For the caller to set, if it is worth it. */
    uint64_t given;
    double start;
    bool has_warned;
    polya_progress_callback *outer;
    void *outer_user;
} list_watch;

list_watch list_watch_start(polya_context *ctx, const char *subject);

/* As record_stream_next(). */
polya_status list_watch_next(list_watch *self, record_stream *records, const void **record);

#endif
