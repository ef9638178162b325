#include "support/stages.h"

#include "support/harness.h"

void run_tasks(polya_context *with, sums *total, const stage *of, uint64_t first, uint64_t count)
{
    enum { MOST_AT_ONCE = 256 };
    device_list devices;
    executor *engine = NULL;
    REQUIRE_OK(device_find_chosen(with, &devices));
    REQUIRE_OK(of->open(&with->why, &engine, of, devices.items[0], context_memory(with)));
    for (uint64_t given = 0, finished = 0; finished < count;) {
        uint64_t tasks[MOST_AT_ONCE];
        const size_t more = smaller(smaller(engine->task_room, MOST_AT_ONCE), count - given);
        for (size_t i = 0; i < more; i++)
            tasks[i] = first + given++;
        step_report report = {0};
        REQUIRE_OK(engine->step(engine, &report, tasks, more));
        for (size_t i = 0; i < report.finished_count; i++)
            CU_ASSERT(report.finished[i] - first < given);
        finished += report.finished_count;
        REQUIRE(sums_add_all(total, &report.gained));
        sums_clear(&report.gained);
    }
    engine->close(engine);
}
