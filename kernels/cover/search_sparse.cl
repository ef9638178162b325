/* Counts or lists exact covers by the sparse search of sparse_tree.h, in which a node costs only
 * what changes. A unit is a share of the tree (tree_share.h). Each work-item has its own, and takes
 * one step of the search in each turn of the loop, after which a launch may end. */
#include "sparse_splits.h"

enum { WORK_A_STEP = 8 };

/* A record is the number of options, and then they. */
INLINE bool record_solution(const sparse_search *search, const pool *tasks)
{
    __global uint *record = pool_new_record(tasks);
    for (uint i = 0; record && i <= search->at.top.taken; i++)
        record[i] = i == 0 ? search->at.top.taken : search->taken[i - 1];
    return record != 0;
}

INLINE void start_task(sparse_search *search, __global sparse_worker *worker, const pool *tasks)
{
    __global const uint *split = HAS_SPLITS ? pool_taken_split(tasks) : 0;
    if (split)
        worker->split = *(__global const sparse_split *)split;
    sparse_start(search, split ? (tree_share){0, 1, 0, 1}
                               : share_of_task(tasks->slot->task, search->tables->units));
}

INLINE void advance(sparse_search *search, __global sparse_worker *worker, pool *tasks)
{
    const sparse_event event = sparse_step(search);
    if (event == SPARSE_HAS_SOLUTIONS) {
        sparse_add_solutions(&worker->count, search);
        worker->is_record_due = tasks->is_listing;
    } else if (event == SPARSE_HAS_BRANCHED && HAS_SPLITS) {
        sparse_follow_split(search, &worker->split);
    } else if (event == SPARSE_IS_DONE) {
        pool_add(tasks, 0, worker->count.low, worker->count.high);
        pool_finish(tasks);
        worker->count = (sparse_count){0, 0};
    }
}

__kernel void search_sparse(POOL_PARAMETERS, __global const sparse_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global sparse_worker *worker = (__global sparse_worker *)tasks.slot;
    sparse_search search = sparse_open(tables, worker, tasks.is_listing);
    for (uint turn = 1; pool_next(&tasks); turn++) {
        if (tasks.is_new)
            start_task(&search, worker, &tasks);
        if (HAS_SPLITS && turn % TURNS_BETWEEN_LOOKS == 0 && sparse_share_work(&search, &tasks))
            break;
        if (worker->is_record_due) {
            if (!record_solution(&search, &tasks))
                break;
            worker->is_record_due = false;
        }
        search.work = 0;
        if (sparse_is_ready(&search))
            advance(&search, worker, &tasks);
        else
            sparse_prepare(&search);
        tasks.steps -= 1 + (int)(search.work / WORK_A_STEP);
    }
    worker->position = search.at;
    sign_receipt(&control->receipt);
}
