/* Lays out the queues and the schedule of a kernel built on kernels/common/pipeline.h, and adds it
 * to a plan as a stage of the pool. */
#ifndef POLYA_JOB_LAUNCH_PIPELINE_H
#define POLYA_JOB_LAUNCH_PIPELINE_H

#include "job/launch/pool.h"

#include "common/pipeline_layout.h"

/* Queues are added from the deepest on: a stage pushes only to earlier queues, or to its twin. */
typedef struct {
    uint32_t stage, size, variant;
    uint32_t fields;
    uint32_t batch;
    uint32_t inflow; /* The most items that one batch of another stage pushes here. */
    uint32_t steps;
    bool is_urgent; /* It is emptied before any later queue runs. Otherwise it waits for a batch. */
} queue_request;

/* Starts as zeros. */
typedef struct {
    pipeline_tables tables;
    uint32_t state_words; /* After the pipeline_worker. */
    uint32_t first_waiting, group_count;
} pipeline;

/* Returns the queue's number. */
uint32_t pipeline_add_queue(pipeline *draft, queue_request request);

/* Two queues for a stage that puts items back: each pushes to the other, whose number differs in
 * the lowest bit. Returns the first. */
uint32_t pipeline_add_twins(pipeline *draft, queue_request request);

/* Makes the queues added since the last call run dry before any later one runs. */
void pipeline_drain(pipeline *draft);

/* Lengthens each worker's state, and returns the offset in words. */
uint32_t pipeline_reserve(pipeline *draft, size_t words);

/* The units of all groups together stay below 2^32. */
void pipeline_add_group(pipeline *draft, uint64_t unit_count);

/* As pool_add_stage(), for tables that start with a pipeline_tables, which this fills. Of the
 * layout it needs the kernel, the size of the tables and the names of the totals. A group has as
 * many totals as rows, unless the draft's group_totals is more. */
void *pipeline_add_stage(plan *work, const char *name, pipeline *draft, uint32_t rows,
                         pool_layout layout);

#endif
