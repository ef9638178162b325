/* The frame of a kernel whose tasks may outlast a launch. Its main loop is:
 *
 *     pool tasks = POOL_OPEN();
 *     while (pool_next(&tasks)) {
 *         if (tasks.is_new) start the unit tasks.slot->task.unit;
 *         do a little work, and subtract its steps from tasks.steps;
 *         if (the unit is done) { pool_add() its sums; pool_finish(&tasks); }
 *     }
 *     sign_receipt(&control->receipt);
 *
 * A step is about ten nanoseconds of CPU work. Totals change only as a task finishes, so after
 * every launch they are the sum of exactly the finished tasks, which is all a checkpoint needs.
 * Tasks and steps are shared out by work_queue.h. */
#ifndef POLYA_KERNELS_COMMON_TASK_POOL_H
#define POLYA_KERNELS_COMMON_TASK_POOL_H

#include "receipt.h"
#include "task_pool_layout.h"
#include "work_queue.h"

#define POOL_PARAMETERS                                                                            \
    volatile __global pool_control *control, __global const pool_task *restrict queue,             \
        __global ulong *restrict finished, volatile __global uint *totals,                         \
        __global uchar *restrict states, __global uint *restrict records

#define POOL_OPEN() pool_open(get_global_id(0), control, queue, finished, totals, states, records)

/* For a worker that is a team (team.h). Only its first work-item takes and finishes tasks. */
#define POOL_TEAM_OPEN()                                                                           \
    pool_open(get_group_id(0), control, queue, finished, totals, states, records)

typedef struct {
    volatile __global pool_control *control;
    __global const pool_task *queue;
    __global ulong *finished;
    volatile __global uint *totals;
    __global uint *records;
    __global pool_slot *slot; /* The start of this worker's state. */
    int steps;                /* Left in the current slice. */
    uint slices;              /* That this worker may still draw. */
    bool is_new;
    bool is_listing;
} pool;

static pool pool_open(size_t worker, POOL_PARAMETERS)
{
    return (pool){.control = control,
                  .queue = queue,
                  .finished = finished,
                  .totals = totals,
                  .records = records,
                  .slot = work_state(&control->work, states, worker),
                  .slices = control->work.worker_slices,
                  .is_listing = control->record_words > 0};
}

/* Returns false if this launch has no steps left for this worker. */
static bool pool_draw_steps(pool *tasks)
{
    return work_draw_steps(&tasks->control->work, &tasks->steps, &tasks->slices);
}

/* Puts the next task into the slot. Returns false if this launch has none left. */
static bool pool_take(pool *tasks)
{
    uint place = 0;
    if (work_take(&tasks->control->work, &place, 1) == 0)
        return false;
    tasks->slot->task = tasks->queue[place];
    tasks->slot->is_busy = true;
    return true;
}

/* Returns false when this worker is done for this launch. */
static bool pool_next(pool *tasks)
{
    if (!pool_draw_steps(tasks))
        return false;
    tasks->is_new = !tasks->slot->is_busy;
    return !tasks->is_new || pool_take(tasks);
}

/* Adds low + 2^64 * high to a total. Each carry is passed on by the worker that caused it, so
 * 32-bit atomics suffice. */
static void pool_add(const pool *tasks, uint index, ulong low, ulong high)
{
    volatile __global uint *limb = tasks->totals + (size_t)index * POOL_TOTAL_LIMBS;
    for (uint i = 0; i < POOL_TOTAL_LIMBS && (low | high); i++) {
        const uint part = (uint)low;
        const uint carry = part != 0 && atomic_add(limb + i, part) > ~part;
        /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it has 64 bits. */
        low = (low >> 32 | high << 32) + carry;
        high = (high >> 32) + (low < carry);
    }
}

/* Room for one more record of a listing run. If there is none, the worker must end this launch, and
 * ask again in the next. */
static __global uint *pool_new_record(const pool *tasks)
{
    volatile __global pool_control *control = tasks->control;
    const uint number = (uint)tasks->slot->task.number;
    if (number != control->head && control->is_head_only)
        return 0;
    const uint place = atomic_inc(&control->record_count);
    if (place >= control->record_capacity)
        return 0;
    __global uint *record = tasks->records + (size_t)place * (1 + control->record_words);
    *record = number;
    return record + 1;
}

static void pool_finish(pool *tasks)
{
    tasks->finished[work_finish(&tasks->control->work, 1)] = tasks->slot->task.number;
    tasks->slot->is_busy = false;
}

#endif
