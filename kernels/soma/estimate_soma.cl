/* Unbiased estimates of the number of Soma shapes and of polycubes, by sampling with exact weights.
 * Each sampler has a header; this file runs tasks of samples, and sums their moments.
 *
 * Weights are sums and products of floats, which every device rounds alike, and are summed in fixed
 * point. A task's random numbers follow from the seed and its number. So a seed gives the same sums
 * anywhere. A task's sums are typically below 2^44, which leaves a factor of 2^20 for the heaviest
 * sample. */
#include "assembly_sampler.h"
#include "common/task_pool.h"
#include "polycube_sampler.h"

static void finish_task(pool *tasks, __global ulong *sums)
{
    /* Corrections could outweigh a whole task only by a fluke of many standard deviations. */
    for (uint i = 0; i < ESTIMATE_SUMS; i++)
        sums[i] = max((long)sums[i], 0L);
    const ulong fixed = sums[ESTIMATE_FIXED];
    pool_add(tasks, ESTIMATE_TOTALS - 1, fixed * sums[ESTIMATE_POLYCUBES],
             mul_hi(fixed, sums[ESTIMATE_POLYCUBES]));
    for (uint i = 0; i < ESTIMATE_SUMS; i++) {
        pool_add(tasks, i, sums[i], 0);
        pool_add(tasks, ESTIMATE_SUMS + i, sums[i] * sums[i], mul_hi(sums[i], sums[i]));
        sums[i] = 0;
    }
    pool_finish(tasks);
}

__kernel void estimate_soma(POOL_PARAMETERS, __global const estimate_tables *restrict tables)
{
    pool tasks = POOL_OPEN();
    __global estimate_worker *worker = (__global estimate_worker *)tasks.slot;
    while (pool_next(&tasks)) {
        if (tasks.is_new) {
            worker->random_state =
                random_stream(tables->seed, tables->first_task + tasks.slot->task.unit);
            worker->samples = 0;
            for (uint i = 0; i < SOMA_MAX_CELLS; i++)
                worker->worths[i] = 0;
        }
        sampler self = {tables,         &worker->lattice,  worker->sums,
                        worker->worths, ++worker->samples, worker->random_state,
                        tasks.steps};
        if (tables->sampler == SAMPLE_ASSEMBLIES)
            sample_assembly(&self);
        else
            sample_polycube(&self);
        shrink(self.lattice, 0, 0);
        worker->random_state = self.random_state;
        tasks.steps = self.steps;
        if (worker->samples == tables->task_samples)
            finish_task(&tasks, worker->sums);
    }
    sign_receipt(&control->receipt);
}
