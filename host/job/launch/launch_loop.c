#include "job/launch/launch_loop.h"

#include "base/array.h"
#include "base/machine.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    crew *team;
    size_t worker; /* Its number in the schedule. */
    device *on;
    pthread_t thread;
    fault why;
    polya_status status;
    uint64_t memory;

    executor *executors[MAX_STAGES];
    uint64_t *claims;
    size_t claim_capacity;
} member;

struct crew {
    pthread_mutex_t lock; /* Guards the scheduler, `working` and `must_stop`. */
    pthread_cond_t member_ended;
    schedule *scheduler;
    const plan *work;
    uint64_t member_memory;
    size_t working;
    bool must_stop;
    size_t member_count;
    member members[];
};

void crew_lock(crew *team)
{
    pthread_mutex_lock(&team->lock);
}

void crew_unlock(crew *team)
{
    pthread_mutex_unlock(&team->lock);
}

bool crew_must_stop(const crew *team)
{
    return team->must_stop;
}

static polya_status take_step(member *self, size_t stage_index)
{
    crew *team = self->team;
    executor *engine = self->executors[stage_index];
    const double start = machine_seconds();
    uint64_t *claims =
        array_reserve(self->claims, &self->claim_capacity, engine->task_room, sizeof *claims);
    if (!claims)
        return OUT_OF_MEMORY(&self->why);
    self->claims = claims;

    crew_lock(team);
    const size_t count =
        schedule_claim(team->scheduler, claims, self->worker, stage_index, engine->task_room);
    const size_t held = schedule_held(team->scheduler, self->worker, stage_index);
    crew_unlock(team);
    if (held == 0)
        return POLYA_OK; /* Another device took the last ones. */

    step_report report = {0};
    polya_status status = engine->step(engine, &report, claims, count);
    if (status == POLYA_OK) {
        crew_lock(team);
        status = schedule_accept(&self->why, team->scheduler, self->worker, stage_index, &report,
                                 machine_seconds() - start);
        crew_unlock(team);
    }
    sums_clear(&report.gained);
    return status;
}

static size_t next_stage(member *self)
{
    crew *team = self->team;
    crew_lock(team);
    const size_t chosen =
        team->must_stop ? MAX_STAGES : schedule_choose_stage(team->scheduler, self->worker);
    crew_unlock(team);
    return chosen;
}

static void *work_through(void *argument)
{
    member *self = argument;
    self->status = plan_open_executors(&self->why, self->executors, &self->memory, self->team->work,
                                       self->on, self->team->member_memory);
    while (self->status == POLYA_OK) {
        const size_t stage_index = next_stage(self);
        if (stage_index == MAX_STAGES)
            break;
        self->status = take_step(self, stage_index);
    }
    plan_close_executors(self->executors);
    free(self->claims);

    crew *team = self->team;
    crew_lock(team);
    team->working--;
    team->must_stop |= self->status != POLYA_OK;
    pthread_cond_signal(&team->member_ended);
    crew_unlock(team);
    return NULL;
}

polya_status crew_start(polya_context *ctx, crew **started, schedule *scheduler, const plan *work,
                        const device_list *devices)
{
    enum { STACK_BYTES = 16 << 20 }; /* Drivers compile kernels on the calling thread. */
    crew *team = calloc(1, sizeof *team + devices->count * sizeof(member));
    if (!team)
        return OUT_OF_MEMORY(&ctx->why);
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->member_ended, NULL);
    team->scheduler = scheduler;
    team->work = work;
    team->member_memory = context_memory(ctx) / devices->count;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    crew_lock(team);
    for (; team->member_count < devices->count; team->member_count++) {
        member *next = &team->members[team->member_count];
        next->team = team;
        next->worker = team->member_count;
        next->on = devices->items[team->member_count];
        if (pthread_create(&next->thread, &attributes, work_through, next) != 0)
            break;
    }
    team->working = team->member_count;
    crew_unlock(team);
    pthread_attr_destroy(&attributes);

    if (team->member_count < devices->count) {
        uint64_t memory = 0;
        crew_finish(ctx, &memory, team);
        return FAIL(&ctx->why, POLYA_ENOMEM,
                    "cannot start a thread; raise the limits on memory and processes (ulimit)");
    }
    *started = team;
    return POLYA_OK;
}

bool crew_wait(crew *team, double seconds)
{
    const long second = 1000L * 1000 * 1000;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_nsec += (long)(seconds * (double)second);
    deadline.tv_sec += deadline.tv_nsec / second;
    deadline.tv_nsec %= second;

    crew_lock(team);
    if (team->working > 0 && !team->must_stop)
        pthread_cond_timedwait(&team->member_ended, &team->lock, &deadline);
    const bool is_over = team->working == 0 || team->must_stop;
    crew_unlock(team);
    return is_over;
}

polya_status crew_finish(polya_context *ctx, uint64_t *memory, crew *team)
{
    crew_lock(team);
    team->must_stop = true;
    crew_unlock(team);

    polya_status status = POLYA_OK;
    *memory = 0;
    for (size_t i = 0; i < team->member_count; i++) {
        const member *next = &team->members[i];
        pthread_join(next->thread, NULL);
        *memory += next->memory;
        if (status == POLYA_OK && next->status != POLYA_OK)
            status = FAIL(&ctx->why, next->status, "%s", next->why.text);
    }
    pthread_cond_destroy(&team->member_ended);
    pthread_mutex_destroy(&team->lock);
    free(team);
    return status;
}
