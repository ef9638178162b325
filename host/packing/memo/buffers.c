#include "packing/memo/buffers.h"

#include "base/array.h"

#include "packing/sweep_step.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_ARGUMENT, RULES_ARGUMENT, PARENTS_ARGUMENT, CHILDREN_ARGUMENT, TABLE_ARGUMENT };

/* A core takes long runs, for its caches. On a GPU, neighbouring work-items take neighbouring
 * parents, and each collects a few slots for one atomic addition. */
enum { CPU_RUN = 2048, GPU_EXPAND_RUN = 1, GPU_COLLECT_RUN = 8, GPU_ITEMS_PER_UNIT = 1024 };

enum { HOST_LAUNCH_SIZE = 1 << 14, LARGEST_LAUNCH = 1 << 30 };

static polya_status open_on_host(sweep_buffers *self)
{
    self->largest_layer = SIZE_MAX;
    self->host_layers[0] = malloc(self->layer_bytes);
    self->host_layers[1] = malloc(self->layer_bytes);
    self->host_table = calloc(table_bytes_for(self->layer_bytes), 1);
    return self->host_layers[0] && self->host_layers[1] && self->host_table
               ? POLYA_OK
               : OUT_OF_MEMORY(self->why);
}

static polya_status open_on_device(sweep_buffers *self)
{
    const polya_status status = kernel_open(self->why, &self->k, self->on, SWEEP_KERNEL);
    if (status != POLYA_OK)
        return status;
    kernel *k = self->k;
    kernel_fill_units(k, GPU_ITEMS_PER_UNIT);
    self->most_workers = kernel_workers(k);
    self->largest_layer = kernel_largest_buffer(k) / table_bytes_for(2) * 2;
    self->control = kernel_new_argument(k, CONTROL_ARGUMENT, NULL, sizeof(sweep_control));
    kernel_new_argument(k, RULES_ARGUMENT, self->rules->rules,
                        self->rules->rule_words * sizeof(uint64_t));
    self->layers[0] = kernel_new_buffer(k, NULL, self->layer_bytes);
    self->layers[1] = kernel_new_buffer(k, NULL, self->layer_bytes);
    kernel_new_argument(k, TABLE_ARGUMENT, NULL, table_bytes_for(self->layer_bytes));
    return kernel_choose_workers(k, UINT32_MAX, 0, 1); /* Workers have no memory of their own. */
}

polya_status buffers_open(fault *why, sweep_buffers *self, device *on, const sweep *rules,
                          size_t layer_bytes)
{
    *self = (sweep_buffers){.why = why, .on = on, .rules = rules, .layer_bytes = layer_bytes};
    return on ? open_on_device(self) : open_on_host(self);
}

void buffers_close(sweep_buffers *self)
{
    free(self->host_layers[0]);
    free(self->host_layers[1]);
    free(self->host_table);
    kernel_close(self->k);
    *self = (sweep_buffers){0};
}

polya_status buffers_grow(sweep_buffers *self, size_t layer_bytes, size_t kept_bytes)
{
    const sweep_buffers old = *self;
    uint64_t *rows = malloc(kept_bytes);
    polya_status status =
        rows ? buffers_read_parents(self, rows, 0, kept_bytes) : OUT_OF_MEMORY(self->why);
    if (status == POLYA_OK) {
        buffers_close(self);
        status = buffers_open(old.why, self, old.on, old.rules, layer_bytes);
    }
    if (status == POLYA_OK)
        buffers_write_parents(self, rows, kept_bytes);
    memcpy(self->launch_sizes, old.launch_sizes, sizeof old.launch_sizes);
    free(rows);
    return status;
}

void buffers_write_parents(sweep_buffers *self, const uint64_t *rows, size_t bytes)
{
    if (self->on)
        kernel_write(self->k, self->layers[self->parents], 0, rows, bytes);
    else
        memcpy(self->host_layers[self->parents], rows, bytes);
}

polya_status buffers_read_parents(sweep_buffers *self, uint64_t *rows, size_t offset, size_t bytes)
{
    if (self->on)
        return kernel_read_from(self->k, rows, self->layers[self->parents], offset, bytes);
    memcpy(rows, (const char *)self->host_layers[self->parents] + offset, bytes);
    return POLYA_OK;
}

void buffers_swap(sweep_buffers *self)
{
    self->parents = 1 - self->parents;
}

static void work_on_host(sweep_buffers *self, sweep_control *control, uint32_t end)
{
    control->end = (uint32_t)smaller(end, control->first + HOST_LAUNCH_SIZE);
    control->run = CPU_RUN;
    sweep_work(view_step(control, self->rules->rules, self->host_layers[self->parents]),
               self->host_layers[1 - self->parents], self->host_table, 0, 1);
}

/* A small launch takes only the work-items that it can use. Only one that was not cut short by the
 * end of its phase tells how large the next may be. */
static polya_status work_on_device(sweep_buffers *self, sweep_control *control, uint32_t end)
{
    kernel *k = self->k;
    const uint32_t gpu_run = control->phase == SWEEP_EXPAND ? GPU_EXPAND_RUN : GPU_COLLECT_RUN;
    control->run = kernel_is_for_cpu(k) ? CPU_RUN : gpu_run;
    uint32_t *size = &self->launch_sizes[control->phase];
    *size = (uint32_t)larger(*size, (uint64_t)self->most_workers * control->run);
    control->end = (uint32_t)smaller(end, control->first + *size);
    const uint64_t runs = (control->end - control->first) / control->run + 1;
    kernel_fill_units(
        k, (uint32_t)(smaller(runs, self->most_workers) * GPU_ITEMS_PER_UNIT / self->most_workers));
    control->is_alone = kernel_is_for_cpu(k) && kernel_workers(k) == 1;

    const sweep_control sent = *control;
    kernel_set_buffer(k, PARENTS_ARGUMENT, self->layers[self->parents]);
    kernel_set_buffer(k, CHILDREN_ARGUMENT, self->layers[1 - self->parents]);
    const double seconds = kernel_launch(k, self->control, control, sizeof *control);
    if (sent.end - sent.first == *size && !control->is_crowded)
        *size = kernel_next_size(k, *size, seconds, LARGEST_LAUNCH);
    else if (seconds > kernel_target_seconds(k))
        *size = kernel_next_size(k, sent.end - sent.first, seconds, LARGEST_LAUNCH);
    if (control->child_count > sent.slot_count || control->end != sent.end)
        return kernel_fail_nonsense(k);
    return kernel_status(k);
}

polya_status buffers_launch(sweep_buffers *self, sweep_control *control, uint32_t end)
{
    polya_status status = POLYA_OK;
    if (self->on)
        status = work_on_device(self, control, end);
    else
        work_on_host(self, control, end);
    control->first = control->end;
    return status;
}
