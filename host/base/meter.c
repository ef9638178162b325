#include "base/meter.h"

#include "base/machine.h"

#include <math.h>

static const double FIRST_REPORT_SECONDS = 0.5;
static const double REPORT_SECONDS = 0.2;
static const double LOOK_SECONDS = 0.01;
static const double NEARLY_DONE = 0.999;

meter meter_start(polya_context *ctx, double steps)
{
    return (meter){.ctx = ctx,
                   .steps = steps,
                   .start = machine_seconds(),
                   .next_report = FIRST_REPORT_SECONDS,
                   .stride = 1};
}

polya_status meter_add(meter *self, double steps)
{
    self->done += steps;
    if (self->done < self->next_look)
        return POLYA_OK;
    const double elapsed = machine_seconds() - self->start;
    self->stride = fmin(2 * self->stride, fmax(self->done * LOOK_SECONDS / elapsed, 1));
    self->next_look = self->done + self->stride;
    if (elapsed >= self->next_report) {
        const double fraction = fmin(self->done / self->steps, NEARLY_DONE);
        context_report_progress(self->ctx, fraction,
                                fraction > 0 ? elapsed / fraction - elapsed : -1);
        self->next_report = elapsed + REPORT_SECONDS;
    }
    return context_check_canceled(self->ctx);
}

polya_status meter_set(meter *self, double done)
{
    self->done = self->next_look = done;
    return meter_add(self, 0);
}

void meter_finish(const meter *self)
{
    if (self->next_report > FIRST_REPORT_SECONDS)
        context_report_progress(self->ctx, 1, 0);
}
