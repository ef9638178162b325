/* The progress of work that has several parts, each of which reports its own from 0 to 1. While it
 * is open, this takes their reports and passes on those of the whole, which never fall. */
#ifndef POLYA_BASE_PROGRESS_H
#define POLYA_BASE_PROGRESS_H

#include "base/context.h"

typedef struct whole_progress whole_progress;
struct whole_progress {
    polya_context *ctx;
    polya_progress_callback *outer;
    void *outer_user;
    double start;
    double from, to; /* The span of the current part. */
    double reached;
    bool has_reported;

    /* Optional: it sees every report, even if nobody else does. */
    void (*watch)(whole_progress *self, double seconds_spent, double seconds_left);
};

/* Until progress_next_part(), all is one part. The wholes of a context nest. */
void progress_open(whole_progress *self, polya_context *ctx);

/* Starts a part, which is expected to take this share of the work that is left. */
void progress_next_part(whole_progress *self, double share);

/* Reports the end, if the work is complete and any progress was reported. */
void progress_close(whole_progress *self, bool is_complete);

#endif
