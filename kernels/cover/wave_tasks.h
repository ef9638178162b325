/* How a GPU's team does the tasks of search_sparse.cl. In a sparse problem most children soon fail,
 * so a few units have most of the tree, and teams pass untried children on to idle ones. A split
 * (task_splits.h) is the way to such a child, which its new team follows from the root. */
#ifndef POLYA_KERNELS_COVER_WAVE_TASKS_H
#define POLYA_KERNELS_COVER_WAVE_TASKS_H

#include "common/task_splits.h"
#include "sparse_results.h"
#include "wave_tree.h"

/* So many turns take long against a launch's overhead. Tests look more often. */
#ifndef TURNS_BETWEEN_LOOKS
#define TURNS_BETWEEN_LOOKS 64
#endif

/* For a new level: if it lies on the way to the worker's split, leaves it only that child. */
INLINE void follow_split(const wave_search *search)
{
    __global wave_split *split = &search->worker->split;
    const uint depth = search->shared->at.depth;
    if (split->length == 0)
        return;
    __global wave_level *level = search->levels + depth - 1;
    level->next = split->children[depth - 1];
    level->end = level->next + 1;
    if (depth == split->length) {
        level->share = split->share;
        split->length = 0;
    }
}

/* Gives up the last untried child of a level that is not the deepest. Returns false if there is no
 * room. */
INLINE bool split_off(const wave_search *search, const pool *tasks, uint number)
{
    __global wave_split *split = (__global wave_split *)pool_new_split(tasks);
    if (!split)
        return false;
    ROLLED (i, number)
        split->children[i] = search->levels[i].next - search->levels[i].stride;
    __global wave_level *level = search->levels + number;
    level->end -= 1 + (level->end - 1 - level->next) % level->stride;
    split->children[number] = level->end;
    split->length = number + 1;
    split->share = level->share;
    return true;
}

/* Passes the untried children nearest the root on to idle workers. Returns whether the launch
 * should end for their sake. */
INLINE bool share_work(const wave_search *search, const pool *tasks)
{
    uint wanted = pool_splits_wanted(tasks, (uint)get_num_groups(0));
    const uint depth = min(search->shared->at.depth, (uint)WAVE_SPLIT_DEPTH + 1);
    for (uint number = 0; wanted > 0 && number + 1 < depth; number++)
        while (wanted > 0 && search->levels[number].next < search->levels[number].end)
            wanted = split_off(search, tasks, number) ? wanted - 1 : 0;
    return pool_has_new_splits(tasks);
}

INLINE void start_task(const wave_search *search, const pool *tasks)
{
    __global const wave_split *split = (__global const wave_split *)pool_taken_split(tasks);
    if (split) {
        search->worker->split.length = split->length;
        search->worker->split.share = split->share;
        ROLLED (i, split->length)
            search->worker->split.children[i] = split->children[i];
    }
    search->shared->at.share =
        split ? (tree_share){0, 1, 0, 1} : share_of_task(tasks->slot->task, search->tables->units);
    search->shared->at.phase = IS_STARTING;
}

/* Returns false if a list has no room for the solution. */
INLINE bool accept_solutions(const wave_search *search, const pool *tasks)
{
    if (tasks->is_listing && !record_solution(tasks, search->taken, search->shared->at.taken))
        return false;
    sparse_add_power(&search->worker->count, wave_options_left(search));
    search->shared->at.phase = IS_LEAVING;
    return true;
}

/* For the leader: works until the team has a step to take. Returns false at the launch's end. */
INLINE bool lead(const wave_search *search, __local wave_step *step, pool *tasks, uint *turn)
{
    if (--tasks->steps > 0 && wave_plan_wave(search, step))
        return true;
    while (pool_next(tasks)) {
        if (tasks->is_new)
            start_task(search, tasks);
        if (++*turn % TURNS_BETWEEN_LOOKS == 0 && share_work(search, tasks))
            break;
        const wave_event event =
            wave_advance(search, step, tasks->is_listing ? 0 : SPARSE_MOST_FREE);
        if (event == WAVE_HAS_STEP)
            return true;
        if (event == WAVE_HAS_BRANCHED)
            follow_split(search);
        else if (event == WAVE_IS_DONE)
            finish_task(tasks, &search->worker->count);
        else if (event == WAVE_HAS_SOLUTIONS && !accept_solutions(search, tasks))
            break;
    }
    return false;
}

/* The loop's only way out lies straight after a barrier, which PoCL needs in order to compile it.
 */
INLINE void search_by_team(pool *tasks, __global const sparse_tables *tables,
                           __local wave_shared *shared, __local wave_step *step)
{
    const wave_search search = wave_open(tables, (__global wave_worker *)tasks->slot, shared);
    team_barrier();
    for (uint turn = 0;;) {
        if (team_rank() == 0 && !lead(&search, step, tasks, &turn))
            step->kind = NO_STEP;
        team_barrier();
        if (step->kind == NO_STEP)
            break;
        wave_take_step(&search, step);
    }
    wave_close(&search);
}

#endif
