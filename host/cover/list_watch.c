#include "cover/list_watch.h"

#include "base/machine.h"
#include "cover/long_search.h"

#include <math.h>

static const double FIRST_LOOK_SECONDS = 1;

list_watch list_watch_start(polya_context *ctx, const char *subject)
{
    return (list_watch){.ctx = ctx, .subject = subject, .start = machine_seconds()};
}

/* Until it takes a solution and asks for more, the reader may want just one. */
static void look(void *user, double fraction, double seconds_left)
{
    list_watch *self = user;
    const long_search search = {.subject = self->subject,
                                .advice = "",
                                .size = self->size,
                                .limit = INFINITY,
                                .found = (double)self->given,
                                .seconds = machine_seconds() - self->start};
    if (!self->has_warned && fraction < 1 && search.seconds >= FIRST_LOOK_SECONDS)
        self->has_warned = (self->given > 0 && long_search_warn(self->ctx, &search)) ||
                           long_search_warn_unsized(self->ctx, search.seconds, seconds_left, "");
    if (self->outer)
        self->outer(self->outer_user, fraction, seconds_left);
}

polya_status list_watch_next(list_watch *self, record_stream *records, const void **record)
{
    self->outer = self->ctx->on_progress;
    self->outer_user = self->ctx->progress_user;
    polya_context_on_progress(self->ctx, look, self);
    const polya_status status = record_stream_next(records, record);
    polya_context_on_progress(self->ctx, self->outer, self->outer_user);
    self->given += *record != NULL;
    return status;
}
