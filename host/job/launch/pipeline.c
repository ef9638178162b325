#include "job/launch/pipeline.h"

#include "base/array.h"

#include <assert.h>

enum { ALIGNMENT_WORDS = 32 }; /* Enough for a vector of 64-bit lanes. */

static uint32_t aligned(size_t words)
{
    return (uint32_t)((words + ALIGNMENT_WORDS - 1) / ALIGNMENT_WORDS * ALIGNMENT_WORDS);
}

uint32_t pipeline_reserve(pipeline *draft, size_t words)
{
    const uint32_t offset =
        aligned(sizeof(pipeline_worker) / sizeof(uint32_t)) + draft->state_words;
    draft->state_words += aligned(words);
    return offset;
}

static void add_rule(pipeline_tables *tables, uint32_t queue, uint32_t least)
{
    assert(tables->rule_count < LENGTH(tables->rules));
    tables->rules[tables->rule_count++] = (schedule_rule){(uint16_t)queue, (uint16_t)least};
}

/* When a stage runs, no earlier queue has met its rule. So the room that a queue needs is less
 * than a batch, or nothing if it is urgent, and one inflow. */
uint32_t pipeline_add_queue(pipeline *draft, queue_request request)
{
    pipeline_tables *tables = &draft->tables;
    assert(tables->queue_count < MAX_QUEUES && request.batch <= TEAM_LANES);
    const uint32_t least = request.is_urgent ? 1 : request.batch;
    const uint32_t capacity = least + request.inflow + VECTOR_LANES - 1;
    tables->queues[tables->queue_count] =
        (queue_layout){.offset = pipeline_reserve(draft, (size_t)request.fields * capacity),
                       .capacity = capacity,
                       .batch = request.batch,
                       .steps = request.steps,
                       .stage = request.stage,
                       .size = request.size,
                       .variant = request.variant};
    add_rule(tables, tables->queue_count, least);
    return tables->queue_count++;
}

/* Putting items back never adds to what the two hold together, so either has room for all that. */
uint32_t pipeline_add_twins(pipeline *draft, queue_request request)
{
    draft->tables.queue_count += draft->tables.queue_count % 2;
    request.inflow += request.batch;
    const uint32_t first = pipeline_add_queue(draft, request);
    pipeline_add_queue(draft, request);
    return first;
}

/* Short batches are taken from the shallowest queue first, as they may fill the deeper ones. */
void pipeline_drain(pipeline *draft)
{
    pipeline_tables *tables = &draft->tables;
    for (uint32_t i = tables->rule_count; i-- > draft->first_waiting;)
        if (tables->rules[i].least > 1)
            add_rule(tables, tables->rules[i].queue, 1);
    draft->first_waiting = tables->rule_count;
}

static uint32_t unit_count_of(const pipeline *draft)
{
    return draft->group_count > 0 ? draft->tables.group_ends[draft->group_count - 1] : 0;
}

void pipeline_add_group(pipeline *draft, uint64_t unit_count)
{
    const uint64_t end = unit_count_of(draft) + unit_count;
    assert(draft->group_count < MAX_TASK_GROUPS && end <= UINT32_MAX);
    draft->tables.group_ends[draft->group_count++] = (uint32_t)end;
}

void *pipeline_add_stage(plan *work, const char *name, pipeline *draft, uint32_t rows,
                         pool_layout layout)
{
    pipeline_drain(draft);
    draft->tables.rows = rows;
    draft->tables.group_totals = (uint32_t)larger(draft->tables.group_totals, rows);
    draft->tables.sums_offset =
        pipeline_reserve(draft, (size_t)rows * TEAM_LANES * POOL_TOTAL_LIMBS);
    layout.state_bytes = pipeline_reserve(draft, 0) * sizeof(uint32_t);
    layout.total_count = draft->tables.group_totals * draft->group_count;
    pipeline_tables *tables = pool_add_stage(work, name, unit_count_of(draft), layout);
    if (tables) {
        *tables = draft->tables;
        pool_use_teams(work, TEAM_LANES, HELD_TASKS);
    }
    return tables;
}
