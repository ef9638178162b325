/* Unequal workers against the schedule, on a simulated clock and then on threads. */
/* Time: 1 s */
#include "job/supervisor.h"
#include "support/harness.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TASKS = 1 << 15 };

static const double LAUNCH_SECONDS = 0.1;
static const double LAUNCH_OVERHEAD_SECONDS = 1e-4;

/* It asks for every task there is, and finishes a batch only as a whole. */
typedef struct {
    double speed; /* In tasks of mean cost a second. */
    double clock; /* When its step ends; at first, when it has opened. */
    double step_seconds, batch_seconds_left;
    uint64_t *tasks;
    size_t held, stage_index;
    uint64_t finished, claims;
    bool is_done;
} simulated;

static void end_step(schedule *scheduler, simulated *self, size_t worker)
{
    const bool is_finished = self->batch_seconds_left <= 0;
    step_report report = {.finished = self->tasks,
                          .finished_count = is_finished ? self->held : 0,
                          .under_way = is_finished ? 0 : self->held};
    REQUIRE_OK(schedule_accept(&ctx->why, scheduler, worker, self->stage_index, &report,
                               self->step_seconds));
    self->finished += report.finished_count;
    self->held = report.under_way;
}

static void begin_step(schedule *scheduler, simulated *self, size_t worker)
{
    if (self->held == 0) {
        self->stage_index = schedule_choose_stage(scheduler, worker);
        self->is_done = self->stage_index == MAX_STAGES;
        if (self->is_done)
            return;
        self->held = schedule_claim(scheduler, self->tasks, worker, self->stage_index, MOST_TASKS);
        REQUIRE(self->held > 0);
        self->claims++;
        for (size_t i = 0; i < self->held; i++) /* Costs are even from 0.5 to 1.5. */
            self->batch_seconds_left += (0.5 + (double)random_below(101) / 100) / self->speed;
    }
    const double working = fmin(self->batch_seconds_left, LAUNCH_SECONDS);
    self->batch_seconds_left -= working;
    self->step_seconds = working + LAUNCH_OVERHEAD_SECONDS;
    self->clock += self->step_seconds;
}

/* Returns the time at which the last task is finished. */
static double simulate(simulated *workers, size_t count, size_t stages, uint64_t stage_tasks)
{
    plan work = {.stage_count = stages};
    for (size_t i = 0; i < stages; i++)
        work.stages[i] = (stage){.name = "simulated", .task_count = stage_tasks};
    ledger state;
    schedule scheduler;
    REQUIRE_OK(ledger_start(&ctx->why, &state, NULL, &work, (shard){0, 1}));
    REQUIRE_OK(schedule_start(&ctx->why, &scheduler, &state, count));
    for (size_t i = 0; i < count; i++)
        workers[i].tasks = calloc(stage_tasks, sizeof(uint64_t));

    double end = 0;
    while (!ledger_is_complete(&state)) {
        size_t next = count;
        for (size_t i = 0; i < count; i++)
            if (!workers[i].is_done && (next == count || workers[i].clock < workers[next].clock))
                next = i;
        REQUIRE(next < count);
        end = workers[next].clock;
        if (workers[next].held > 0)
            end_step(&scheduler, &workers[next], next);
        begin_step(&scheduler, &workers[next], next);
    }
    for (size_t i = 0; i < count; i++)
        free(workers[i].tasks);
    schedule_clear(&scheduler);
    ledger_clear(&state);
    return end;
}

static void a_lone_worker_gets_all_that_it_asks_for(void)
{
    simulated lone = {.speed = 1000};
    simulate(&lone, 1, 1, MOST_TASKS);
    CU_ASSERT_EQUAL(lone.claims, 1);
}

/* The slow one comes first, and so has the first choice. */
static void shares_follow_speed_and_end_together(void)
{
    static const struct {
        double ratio;
        size_t stages;
        uint64_t tasks;
    } cases[] = {{1, 1, 400},        {3, 1, 400},         {10, 1, 400},        {10, 3, 400},
                 {3, 1, MOST_TASKS}, {10, 2, MOST_TASKS}, {300, 1, MOST_TASKS}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        const double tasks = (double)(cases[i].stages * cases[i].tasks);
        const double ideal_seconds = 10;
        const double slow = tasks / ideal_seconds / (1 + cases[i].ratio);
        simulated pair[] = {{.speed = slow}, {.speed = slow * cases[i].ratio}};
        CU_ASSERT(simulate(pair, 2, cases[i].stages, cases[i].tasks) < 1.1 * ideal_seconds);
        CU_ASSERT(fabs(pair[0].clock - pair[1].clock) < 0.06 * ideal_seconds);
        CU_ASSERT_DOUBLE_EQUAL((double)pair[0].finished / (slow * ideal_seconds), 1, 0.2);
        CU_ASSERT(pair[0].claims + pair[1].claims < 100 * cases[i].stages);
    }
}

static void work_is_left_for_a_device_that_is_still_opening(void)
{
    simulated pair[] = {{.speed = 100}, {.speed = 1000, .clock = 2}};
    const double ideal_seconds = 2 + (10000 - 2 * 100) / 1100.0;
    CU_ASSERT(simulate(pair, 2, 1, 10000) < 1.03 * ideal_seconds);
}

static void a_device_that_never_opens_holds_nothing_up(void)
{
    simulated pair[] = {{.speed = 1000}, {.speed = 1000, .clock = INFINITY}};
    CU_ASSERT(simulate(pair, 2, 1, 10000) < 1.03 * 10);
}

/* One takes 1 s for a task, and the other 0.01 s. */
static void a_slow_worker_leaves_the_last_tasks_to_a_fast_one(void)
{
    worker_pace pair[] = {{.held = 1}, {.held = 1}};
    worker_pace_add_step(&pair[0], 1, 0, 1);
    CU_ASSERT_FALSE(share_should_retire(&pair[0], pair, 2, 1));
    worker_pace_add_step(&pair[1], 1, 0, 0.01);
    CU_ASSERT_FALSE(share_should_retire(&pair[0], pair, 2, 110));
    CU_ASSERT_TRUE(share_should_retire(&pair[0], pair, 2, 90));
    CU_ASSERT_FALSE(share_should_retire(&pair[1], pair, 2, 1));
    pair[1].held = 50;
    CU_ASSERT_FALSE(share_should_retire(&pair[0], pair, 2, 90));
}

static void many_ranks_finish_any_number_of_tasks(void)
{
    enum { RANKS = 64 };
    for (uint64_t tasks = 1; tasks <= MOST_TASKS; tasks *= 8) {
        simulated ranks[RANKS];
        double speed = 0;
        for (size_t i = 0; i < RANKS; i++) {
            ranks[i] = (simulated){.speed = (double)(10 + random_below(90))};
            speed += ranks[i].speed;
        }
        const double longest_task = 1.5 / 10;
        CU_ASSERT(simulate(ranks, RANKS, 1, tasks) <
                  1.05 * (double)tasks / speed + 2 * longest_task);
    }
}

enum { THREADED_TASKS = 1000, STALL_MICROSECONDS = 1000, LONGEST_STALLS = 60 * 1000 };

typedef struct {
    atomic_size_t opened, stepped;
    atomic_size_t finished[2];
} race;

typedef struct {
    executor base;
    race *shared;
    size_t number;
    uint64_t tasks[THREADED_TASKS];
} runner;

/* Executor 1 waits for executor 0 to begin, which then stalls until all other tasks are done. */
static polya_status step_runner(executor *base, step_report *report, const uint64_t *tasks,
                                size_t count)
{
    runner *self = (runner *)base;
    race *shared = self->shared;
    shared->stepped |= self->number == 0;
    for (int i = 0; i < LONGEST_STALLS; i++) {
        if (self->number == 0 ? shared->finished[1] + count == THREADED_TASKS : shared->stepped)
            break;
        usleep(STALL_MICROSECONDS);
    }
    memcpy(self->tasks, tasks, count * sizeof *tasks);
    *report = (step_report){.finished = self->tasks, .finished_count = count};
    shared->finished[self->number] += count;
    return POLYA_OK;
}

static void close_runner(executor *base)
{
    free(base);
}

static polya_status open_runner(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    (void)on;
    (void)memory;
    runner *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(why);
    race *shared = of->data;
    *self =
        (runner){.base = {.task_room = THREADED_TASKS, .step = step_runner, .close = close_runner},
                 .shared = shared,
                 .number = shared->opened++};
    *opened = &self->base;
    return POLYA_OK;
}

static void a_stalled_device_keeps_only_its_first_task(void)
{
    race shared = {0};
    const plan work = {.stages = {{"race", THREADED_TASKS, &shared, open_runner, NULL}},
                       .stage_count = 1};
    device_list devices;
    REQUIRE_OK(device_find_chosen(ctx, &devices));
    devices.items[1] = devices.items[0];
    devices.count = 2;
    ledger state;
    run_summary summary;
    REQUIRE_OK(ledger_start(&ctx->why, &state, NULL, &work, (shard){0, 1}));
    REQUIRE_OK(supervise(ctx, &summary, &state, &work, &devices, false, NULL, RUN_SILENTLY));
    CU_ASSERT_EQUAL(shared.finished[0], 1);
    CU_ASSERT_EQUAL(shared.finished[1], THREADED_TASKS - 1);
    ledger_clear(&state);
}

SUITE(TEST(a_lone_worker_gets_all_that_it_asks_for), TEST(shares_follow_speed_and_end_together),
      TEST(work_is_left_for_a_device_that_is_still_opening),
      TEST(a_device_that_never_opens_holds_nothing_up),
      TEST(a_slow_worker_leaves_the_last_tasks_to_a_fast_one),
      TEST(many_ranks_finish_any_number_of_tasks),
      TEST(a_stalled_device_keeps_only_its_first_task));
