/* Progress and cancelling for a long loop on the host. */
#ifndef POLYA_BASE_METER_H
#define POLYA_BASE_METER_H

#include "base/context.h"

typedef struct {
    polya_context *ctx;
    double steps, done;
    double start, next_report;
    double stride, next_look; /* The clock is read once in `stride` steps. */
} meter;

/* `steps` may be an estimate. */
meter meter_start(polya_context *ctx, double steps);

/* Returns POLYA_ECANCELED if a request to cancel is waiting. */
polya_status meter_add(meter *self, double steps);

/* The same for a loop that mostly waits: it always reads the clock. */
polya_status meter_set(meter *self, double done);

/* Reports the end, if any progress was reported. */
void meter_finish(const meter *self);

#endif
