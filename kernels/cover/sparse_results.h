/* What both forms of search_sparse.cl hand to the pool. */
#ifndef POLYA_KERNELS_COVER_SPARSE_RESULTS_H
#define POLYA_KERNELS_COVER_SPARSE_RESULTS_H

#include "common/task_pool.h"
#include "common/unrolling.h"
#include "sparse_layout.h"

/* A record is the number of options, and then they. Returns false if there is no room. */
INLINE bool record_solution(const pool *tasks, __global const uint *options, uint count)
{
    __global uint *record = pool_new_record(tasks);
    for (uint i = 0; record && i <= count; i++)
        record[i] = i == 0 ? count : options[i - 1];
    return record != 0;
}

INLINE void finish_task(pool *tasks, __global sparse_count *count)
{
    pool_add(tasks, 0, count->low, count->high);
    pool_finish(tasks);
    *count = (sparse_count){0, 0};
}

#endif
