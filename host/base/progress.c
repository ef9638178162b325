#include "base/progress.h"

#include "base/machine.h"

#include <math.h>

static const double NEARLY_DONE = 0.999;

/* The later parts are taken to go at the pace of those so far. */
static void pass_on(void *user, double fraction, double part_seconds_left)
{
    whole_progress *self = user;
    self->has_reported = true;
    if (fraction >= 1 && self->to >= 1)
        return;
    const double spent = machine_seconds() - self->start;
    double left = -1;
    if (part_seconds_left >= 0 && self->to > 0)
        left = part_seconds_left + (spent + part_seconds_left) * (1 - self->to) / self->to;
    self->reached =
        fmin(fmax(self->reached, self->from + fraction * (self->to - self->from)), NEARLY_DONE);
    if (self->watch)
        self->watch(self, spent, left);
    if (self->outer)
        self->outer(self->outer_user, self->reached, left);
}

void progress_open(whole_progress *self, polya_context *ctx)
{
    *self = (whole_progress){.ctx = ctx,
                             .outer = ctx->on_progress,
                             .outer_user = ctx->progress_user,
                             .start = machine_seconds(),
                             .to = 1};
    polya_context_on_progress(ctx, pass_on, self);
}

void progress_next_part(whole_progress *self, double share)
{
    self->from = self->to < 1 ? self->to : self->reached;
    self->to = 1 - (1 - share) * (1 - self->from);
}

void progress_close(whole_progress *self, bool is_complete)
{
    polya_context_on_progress(self->ctx, self->outer, self->outer_user);
    if (is_complete && self->has_reported)
        context_report_progress(self->ctx, 1, 0);
}
