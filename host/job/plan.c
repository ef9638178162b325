#include "job/plan.h"

#include <stdlib.h>

void plan_clear(plan *work)
{
    for (size_t i = 0; i < work->stage_count; i++)
        free(work->stages[i].data);
    if (work->subject)
        work->free_subject(work->subject);
    *work = (plan){0};
}

polya_status plan_find_devices(polya_context *ctx, device_list *devices, const plan *work)
{
    const char *kernels[MAX_STAGES + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < work->stage_count; i++)
        if (work->stages[i].kernel)
            kernels[count++] = work->stages[i].kernel;
    if (count > 0 || work->stage_count == 0)
        return device_find_tested(ctx, devices, kernels);
    *devices = (device_list){{NULL}, 1};
    return POLYA_OK;
}

/* Each stage gets an equal share of what the earlier ones have left. */
polya_status plan_open_executors(fault *why, executor *executors[MAX_STAGES], uint64_t *memory,
                                 const plan *work, device *on, uint64_t limit)
{
    for (size_t i = 0; i < work->stage_count; i++) {
        const stage *next = &work->stages[i];
        const polya_status status =
            next->open(why, &executors[i], next, on, (limit - *memory) / (work->stage_count - i));
        if (status != POLYA_OK)
            return status;
        *memory += executors[i]->memory;
    }
    return POLYA_OK;
}

void plan_close_executors(executor *executors[MAX_STAGES])
{
    for (size_t i = 0; i < MAX_STAGES; i++) {
        if (executors[i])
            executors[i]->close(executors[i]);
        executors[i] = NULL;
    }
}
