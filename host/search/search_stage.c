#include "search/search_stage.h"

#include "base/array.h"
#include "base/text.h"
#include "job/launch/pool.h"
#include "search/puzzle_sums.h"

#include <stdlib.h>
#include <string.h>

enum {
    ITEMS_PER_UNIT = 384,
    LISTED_BYTES = 512 /* Of a puzzle, among the sums and in the table. */
};

typedef struct {
    executor base;
    executor *pool;
    fault *why;
    const search_tables *tables;
    bool is_listed;
    uint64_t memory, listed_count;
    puzzle_record *waiting;
    size_t waiting_count, waiting_capacity;
} puzzle_collector;

static polya_status take_records(puzzle_collector *self)
{
    for (record_run run; self->pool->next_records(self->pool, &run);) {
        puzzle_record *waiting = array_reserve(self->waiting, &self->waiting_capacity,
                                               self->waiting_count + 1, sizeof *waiting);
        if (!waiting)
            return OUT_OF_MEMORY(self->why);
        self->waiting = waiting;
        memcpy(&waiting[self->waiting_count], run.bytes, sizeof *waiting);
        if (!puzzle_record_is_sound(self->tables, &waiting[self->waiting_count++]))
            return FAIL(self->why, POLYA_EDEVICE,
                        "a device reported a puzzle that cannot be; run " DEVICE_TEST);
    }
    const uint64_t bytes =
        self->waiting_count * sizeof(puzzle_record) + self->listed_count * LISTED_BYTES;
    return bytes <= self->memory
               ? POLYA_OK
               : FAIL(self->why, POLYA_ELIMIT,
                      "the puzzles found take over %s" ADVICE("; raise " MEMORY_SETTING),
                      phrase_for_bytes(self->memory).text);
}

static polya_status add_finished(puzzle_collector *self, step_report *report)
{
    qsort(report->finished, report->finished_count, sizeof(uint64_t), compare_uint64);
    size_t kept = 0;
    for (size_t i = 0; i < self->waiting_count; i++) {
        const puzzle_record record = self->waiting[i];
        const uint64_t task = (uint64_t)record.task_high << 32 | record.task_low;
        if (!bsearch(&task, report->finished, report->finished_count, sizeof task, compare_uint64))
            self->waiting[kept++] = record;
        else if (!puzzle_sums_add(&report->gained, self->tables, &record, self->is_listed))
            return OUT_OF_MEMORY(self->why);
    }
    self->waiting_count = kept;
    self->listed_count += self->is_listed ? report->gained.count : 0;
    return POLYA_OK;
}

static polya_status step(executor *base, step_report *report, const uint64_t *tasks, size_t count)
{
    puzzle_collector *self = (puzzle_collector *)base;
    polya_status status = self->pool->step(self->pool, report, tasks, count);
    base->task_room = self->pool->task_room;
    if (status == POLYA_OK)
        status = take_records(self);
    if (status == POLYA_OK && self->waiting_count > 0 && report->finished_count > 0)
        status = add_finished(self, report);
    return status;
}

static void close_collector(executor *base)
{
    puzzle_collector *self = (puzzle_collector *)base;
    self->pool->close(self->pool);
    free(self->waiting);
    free(self);
}

static polya_status open_counter(fault *why, executor **opened, const stage *of, device *on,
                                 uint64_t memory)
{
    puzzle_collector *self = malloc(sizeof *self);
    executor *pool = NULL;
    const polya_status status =
        self ? pool_open_executor(why, &pool, of, on, memory) : OUT_OF_MEMORY(why);
    if (status != POLYA_OK) {
        free(self);
        return status;
    }
    *self = (puzzle_collector){.base = {.task_room = pool->task_room,
                                        .memory = pool->memory,
                                        .step = step,
                                        .close = close_collector},
                               .pool = pool,
                               .why = why,
                               .tables = pool_tables(of),
                               .memory = memory};
    *opened = &self->base;
    return POLYA_OK;
}

static polya_status open_lister(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory)
{
    const polya_status status = open_counter(why, opened, of, on, memory);
    if (status == POLYA_OK)
        ((puzzle_collector *)*opened)->is_listed = true;
    return status;
}

polya_status search_add_stage(fault *why, plan *work, table_writer *tables, bool is_listed)
{
    const polya_status status = tables_finish(why, tables);
    if (status != POLYA_OK || tables->task_count == 0)
        return status;
    typedef SEARCH_WORKER(vector_nines_worker, NINE_LANES) vector_worker;
    typedef SEARCH_WORKER(packed_nines_worker, 1) packed_worker;
    typedef SEARCH_WORKER(small_grid_worker, 1) small_worker;
    const bool is_nine = tables->all->side == MOST_SIDE;
    const pool_layout layout = {.kernel = is_nine ? "search_nines" : "search_small",
                                .state_bytes =
                                    is_nine ? sizeof(vector_worker) : sizeof(small_worker),
                                .table_bytes = tables->byte_count,
                                .record_words = sizeof(puzzle_record) / sizeof(uint32_t)};
    void *bytes = pool_add_stage(work, "puzzles", tables->task_count, layout);
    if (!bytes)
        return OUT_OF_MEMORY(why);
    memcpy(bytes, tables->bytes, tables->byte_count);
    pool_use_teams(work, 0, is_nine ? NINE_LANES : 1);
    pool_shape_launches(work, (gpu_launches){.items_per_unit = ITEMS_PER_UNIT,
                                             .state_bytes = is_nine ? sizeof(packed_worker) : 0});
    work->stages[0].open = is_listed ? open_lister : open_counter;
    return POLYA_OK;
}

const search_tables *search_tables_of(const plan *work)
{
    static const search_tables none = {0};
    return work->stage_count > 0 ? pool_tables(&work->stages[0]) : &none;
}
