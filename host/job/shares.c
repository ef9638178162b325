#include "job/shares.h"

#include <math.h>

/* A claim is at most this many times what the worker has finished. */
static const double MOST_GROWTH = 3;

/* Time counts only once it has finished tasks, or a worker would seem slow in the middle of a
 * batch. It weighs as much as the tasks finished before it. The first steps then soon cease to
 * count: they are too small to fill a device, and may include a driver's compiling. */
void worker_pace_add_step(worker_pace *self, size_t finished, size_t under_way, double seconds)
{
    self->open_seconds += seconds;
    if (finished > 0) {
        const double weight = (double)self->finished + 1;
        self->weighted_tasks += weight * (double)finished;
        self->weighted_seconds += weight * self->open_seconds;
        self->open_seconds = 0;
    }
    self->finished += finished;
    self->held -= finished;
    self->under_way = under_way;
}

/* Tasks a second, or 0 before its first step. Until it finishes one, it is taken to be about to. */
static double speed(const worker_pace *of)
{
    if (of->weighted_seconds > 0)
        return of->weighted_tasks / of->weighted_seconds;
    return of->open_seconds > 0 ? 1 / of->open_seconds : 0;
}

/* A task under way counts as half done. */
static double backlog(const worker_pace *of)
{
    return (double)of->held - 0.5 * (double)of->under_way;
}

typedef struct {
    bool is_alone;
    double part; /* Of the speed of all. */
    double room; /* Its part of all unfinished tasks, less its own. */
} fair_share;

static fair_share find_share(const worker_pace *self, const worker_pace *workers, size_t count,
                             uint64_t unclaimed)
{
    double active = 0;
    double measured = 0;
    double measured_speed = 0;
    double left = (double)unclaimed;
    for (const worker_pace *next = workers; next < workers + count; next++) {
        if (next->has_retired)
            continue;
        active++;
        measured += speed(next) > 0;
        measured_speed += speed(next);
        left += backlog(next);
    }
    if (active <= 1)
        return (fair_share){true, 1, (double)unclaimed};

    /* One that has not stepped yet, and may still be opening, is taken to be of the mean speed. */
    const double part = (speed(self) > 0 ? speed(self) / measured_speed * measured : 1) / active;
    return (fair_share){false, part, part * left - backlog(self)};
}

uint64_t share_limit(const worker_pace *self, const worker_pace *workers, size_t count,
                     uint64_t unclaimed)
{
    const fair_share fair = find_share(self, workers, count, unclaimed);
    if (fair.is_alone)
        return unclaimed;
    /* Tasks under way count too, so that a device that works on many at once can fill up. */
    const double earned = 1 + MOST_GROWTH * (double)self->finished + (double)self->under_way;
    const double limit = ceil(fmin(fmin(earned, fair.room), fair.part * (double)unclaimed / 2));
    return (uint64_t)fmax(limit, self->held == 0);
}

uint64_t share_whole(const worker_pace *self, const worker_pace *workers, size_t count,
                     uint64_t unclaimed)
{
    return (uint64_t)fmax(ceil(find_share(self, workers, count, unclaimed).room), 0);
}

bool share_should_retire(const worker_pace *self, const worker_pace *workers, size_t count,
                         uint64_t unclaimed)
{
    if (self->held > 0 || speed(self) == 0 || unclaimed == 0)
        return false;
    double done_sooner = 0;
    for (const worker_pace *next = workers; next < workers + count; next++)
        if (next != self && !next->has_retired && next->finished > 0)
            done_sooner += fmax(ceil(speed(next) / speed(self) - backlog(next)) - 1, 0);
    return done_sooner >= (double)unclaimed;
}
