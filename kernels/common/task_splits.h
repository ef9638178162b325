/* Lets workers of task_pool.h that have long tasks pass some of them on to idle ones. Search trees
 * are so uneven that a few tasks would otherwise hold up a whole GPU.
 *
 * Once the queue has run out, a worker writes splits: records of work that it will leave undone. It
 * then ends its launch, and the host queues each split as a task of the next. So no worker reads
 * what another wrote in the same launch. */
#ifndef POLYA_KERNELS_COMMON_TASK_SPLITS_H
#define POLYA_KERNELS_COMMON_TASK_SPLITS_H

#include "task_pool.h"

/* Splits are worth a new launch when one in so many workers is idle. */
enum { IDLE_ONE_IN = 4 };

/* How many splits this worker, one of so many, should write now; 0 if it should go on. One that
 * found the queue empty has taken one place beyond it. */
static uint pool_splits_wanted(const pool *tasks, uint workers)
{
    volatile __global pool_control *control = tasks->control;
    const uint idle = sub_sat(atomic_add(&control->work.taken, 0), control->work.queued);
    if (idle <= (workers - 1) / IDLE_ONE_IN)
        return 0;
    return control->split_capacity / (workers - idle);
}

/* Room for the words of one more split, or 0. */
static __global uint *pool_new_split(const pool *tasks)
{
    volatile __global pool_control *control = tasks->control;
    const uint place = atomic_inc(&control->split_count);
    if (place >= control->split_capacity)
        return 0;
    return tasks->records + (size_t)(control->first_split + place) * control->split_words;
}

static bool pool_has_new_splits(const pool *tasks)
{
    return atomic_add(&tasks->control->split_count, 0) > 0;
}

/* The words of the task that the worker has just taken, if that is a split. Otherwise 0. */
static __global const uint *pool_taken_split(const pool *tasks)
{
    const pool_task task = tasks->slot->task;
    return task.is_split ? tasks->records + task.unit * tasks->control->split_words : 0;
}

#endif
