/* The executor for kernels built on kernels/common/task_pool.h: workers take tasks from a queue,
 * keep their state between launches, and add each finished task to 128-bit totals. Such a kernel
 * needs no host code beyond its tables.
 *
 * When no more tasks are to be had and a GPU's workers lack work, a count may divide its tasks into
 * parts and splits. The totals are then those of no set of whole tasks. So the tasks that the
 * device holds, a few for each worker at most, are reported together when all are done. */
#ifndef POLYA_JOB_LAUNCH_POOL_H
#define POLYA_JOB_LAUNCH_POOL_H

#include "job/launch/record_stream.h"

typedef struct {
    const char *kernel;
    size_t state_bytes; /* Of one worker; it starts as zeros. */
    size_t table_bytes; /* Read by all workers. */
    uint32_t total_count;
    void (*name_total)(char key[SUM_KEY_SIZE], uint32_t index);
    uint32_t record_words; /* Of a stage that lists; see record_stream.h. */
} pool_layout;

/* Lengthens the tables by an array, and returns its offset. */
uint32_t pool_reserve(pool_layout *layout, size_t bytes);

/* Adds a stage to the plan, whose task t does unit shuffle(t, unit_count). Returns its tables,
 * zeroed, for the caller to fill; NULL when memory runs out. */
void *pool_add_stage(plan *work, const char *name, uint64_t unit_count, pool_layout layout);

/* Makes the workers of the plan's last stage teams of up to so many work-items, each of which
 * holds up to so many tasks. */
void pool_use_teams(plan *work, uint32_t team_items, uint32_t held_tasks);

/* How a kernel in its form for GPUs is launched. A member that is 0 leaves that as it was. */
typedef struct {
    uint32_t team_items;     /* Workers are teams of up to so many. */
    uint32_t held_tasks;     /* By one worker, at most. */
    uint32_t items_per_unit; /* As for kernel_fill_units(). */
    uint32_t most_parts;     /* Of a task that counts, below 2^16; see task_pool_layout.h. */
    uint32_t split_words;    /* If its teams write splits; see kernels/common/task_splits.h. */
    size_t state_bytes;      /* Of one worker, in place of the layout's. */
} gpu_launches;

/* For the plan's last stage. */
void pool_shape_launches(plan *work, gpu_launches shape);

/* A stage's `open`, for a subject that puts an executor of its own around the pool's. */
polya_status pool_open_executor(fault *why, executor **opened, const stage *of, device *on,
                                uint64_t memory);

const void *pool_tables(const stage *of);
const pool_layout *pool_layout_of(const stage *of);

/* The list of a stage that has record_words. Its records are arrays of uint32_t. */
list_plan pool_list_plan(const stage *of);

#endif
