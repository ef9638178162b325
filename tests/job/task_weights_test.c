/* The outlook for a few long tasks that tell their own progress.
 * Time: 1 s */
#include "job/schedule.h"
#include "support/harness.h"

static outlook after_step(schedule *scheduler, uint64_t task, bool is_finished, double weight_done,
                          double seconds)
{
    step_report report = {.finished = &task,
                          .finished_count = is_finished,
                          .under_way = !is_finished,
                          .weight_done = weight_done};
    REQUIRE_OK(schedule_accept(&ctx->why, scheduler, 0, 0, &report, seconds));
    return schedule_outlook(scheduler);
}

/* The shard has tasks 1, 3 and 5, and an earlier run has finished the first of them. */
static void weights_give_the_time_left_before_any_task_ends(void)
{
    static const double weights[] = {100, 16, 100, 12, 100, 4};
    const plan work = {.stages = {{.name = "tasks", .task_count = LENGTH(weights)}},
                       .stage_count = 1,
                       .task_weights = {weights}};
    ledger state;
    schedule scheduler;
    uint64_t task = 0;
    REQUIRE_OK(ledger_start(&ctx->why, &state, NULL, &work, (shard){1, 2}));
    REQUIRE(ranges_add(&state.stages[0].finished, &task, 1));
    REQUIRE_OK(schedule_start(&ctx->why, &scheduler, &state, 1));
    schedule_weigh(&scheduler, &work);
    REQUIRE(schedule_claim(&scheduler, &task, 0, 0, 1) == 1 && task == 3);

    outlook view = after_step(&scheduler, task, false, 4, 8);
    CU_ASSERT(!view.is_lower_bound && view.seconds_left == 24 && view.fraction == 0.625);
    CU_ASSERT(view.has_long_tasks);
    view = after_step(&scheduler, task, true, 8, 4);
    CU_ASSERT(view.tasks_left == 1 && view.seconds_left == 4 && view.fraction == 0.875);
    schedule_clear(&scheduler);
    ledger_clear(&state);
}

SUITE(TEST(weights_give_the_time_left_before_any_task_ends));
