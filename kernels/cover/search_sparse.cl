/* Counts or lists exact covers by the sparse search, in which a node costs only what changes. A
 * unit is a share of the tree (tree_share.h). On a CPU each work-item has its own (sparse_tree.h),
 * and on a GPU each team (wave_tree.h). A launch may end after any step of the search. */
#include "sparse_results.h"

#ifdef HAS_VECTOR_REGISTERS
#include "sparse_tree.h"

enum { WORK_A_STEP = 8 };

INLINE void advance(sparse_search *search, __global sparse_worker *worker, pool *tasks)
{
    const sparse_event event = sparse_step(search);
    if (event == SPARSE_HAS_SOLUTIONS) {
        sparse_add_power(&worker->count, sparse_options_left(search));
        worker->is_record_due = tasks->is_listing;
    } else if (event == SPARSE_IS_DONE) {
        finish_task(tasks, &worker->count);
    }
}

INLINE void search_alone(pool *tasks, __global const sparse_tables *restrict tables)
{
    __global sparse_worker *worker = (__global sparse_worker *)tasks->slot;
    sparse_search search = sparse_open(tables, worker, tasks->is_listing);
    while (pool_next(tasks)) {
        if (tasks->is_new)
            sparse_start(&search, share_of_task(tasks->slot->task, tables->units));
        if (worker->is_record_due) {
            if (!record_solution(tasks, search.taken, search.at.top.taken))
                break;
            worker->is_record_due = false;
        }
        search.work = 0;
        if (sparse_is_ready(&search))
            advance(&search, worker, tasks);
        else
            sparse_prepare(&search);
        tasks->steps -= 1 + (int)(search.work / WORK_A_STEP);
    }
    worker->position = search.at;
}
#else
#include "wave_tasks.h"
#endif

__kernel void search_sparse(POOL_PARAMETERS, __global const sparse_tables *restrict tables)
{
#ifdef HAS_VECTOR_REGISTERS
    pool tasks = POOL_OPEN();
    search_alone(&tasks, tables);
#else
    __local wave_shared shared;
    __local wave_step step;
    pool tasks = POOL_TEAM_OPEN();
    search_by_team(&tasks, tables, &shared, &step);
#endif
    sign_receipt(&control->receipt);
}
