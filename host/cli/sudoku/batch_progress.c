#include "cli/sudoku/batch_progress.h"

#include "cli/progress.h"

#include <math.h>

static const double FIRST_REPORT_SECONDS = 0.5;
static const double REPORT_SECONDS = 0.1;
static const double NEARLY_DONE = 0.999;

static void report(void *user, double fraction, double step_seconds_left)
{
    batch_progress *self = user;
    const double seconds = progress_seconds();
    if (seconds < self->next_report)
        return;
    self->next_report = seconds + REPORT_SECONDS;
    self->has_reported = true;
    const double in_batch = self->step_from + fraction * (self->step_to - self->step_from);
    if (self->is_endless) {
        progress_report_count(
            self->puzzles_before + (uint64_t)(in_batch * (double)self->batch_puzzles), "puzzles");
        return;
    }
    const double whole = self->batch_from + in_batch * (self->batch_to - self->batch_from);
    self->reached = fmin(fmax(self->reached, whole), NEARLY_DONE);
    const bool is_known = self->reached > 0 && step_seconds_left >= 0;
    progress_report(self->reached,
                    is_known ? fmax(seconds / self->reached - seconds, step_seconds_left) : -1);
}

void batch_progress_start(batch_progress *self, polya_context *ctx)
{
    *self = (batch_progress){.is_shown = progress_is_shown(), .next_report = FIRST_REPORT_SECONDS};
    if (self->is_shown)
        polya_context_on_progress(ctx, report, self);
}

void batch_progress_next(batch_progress *self, size_t puzzles, double end)
{
    self->is_endless |= end < 0;
    self->puzzles_before += self->batch_puzzles;
    self->batch_puzzles = puzzles;
    self->batch_from = self->batch_to;
    self->batch_to = end;
    self->step_from = self->step_to = 0;
}

void batch_progress_step(batch_progress *self, double from, double to)
{
    self->step_from = from;
    self->step_to = to;
    if (self->is_shown)
        report(self, 0, 0);
}

void batch_progress_end(batch_progress *self, polya_context *ctx, bool is_complete)
{
    polya_context_on_progress(ctx, NULL, NULL);
    if (is_complete && self->has_reported)
        progress_report(1, 0);
}
