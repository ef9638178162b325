/* What the host and a kernel built on pipeline.h exchange. */
#ifndef POLYA_KERNELS_COMMON_PIPELINE_LAYOUT_H
#define POLYA_KERNELS_COMMON_PIPELINE_LAYOUT_H

#include "task_pool_layout.h"

enum {
    TEAM_LANES = 128,  /* The most work-items of a team, and the most items of a batch. */
    VECTOR_LANES = 16, /* The most lanes of one work-item. Each queue has that many to spare. */
    HELD_TASKS = 64,
    MAX_QUEUES = 288,
    MAX_TASK_GROUPS = 96,
    FAULT_ROW = 0, /* Counts what a kernel could not compute exactly. */
};

/* A kernel numbers its own stages from FIRST_OWN_STAGE. */
enum { STOP_STAGE, FLUSH_STAGE, START_STAGE, FIRST_OWN_STAGE };

/* Items that wait for one stage. They are stored by field: field f of item i is the word
 * offset + f * capacity + i of the worker's state, so neighbouring lanes read neighbouring words.
 */
typedef struct {
    uint32_t offset, capacity;
    uint32_t batch; /* The most items that the stage takes at once. */
    uint32_t steps; /* The cost of one item in each lane, in steps of task_pool.h. */
    uint32_t stage;
    uint32_t size, variant; /* For the stage; they are the same for all items. */
} queue_layout;

/* The first rule whose queue holds at least so many items chooses the next batch. */
typedef struct {
    uint16_t queue, least;
} schedule_rule;

/* The start of the kernel's tables. */
typedef struct {
    queue_layout queues[MAX_QUEUES];
    schedule_rule rules[2 * MAX_QUEUES];
    uint32_t queue_count, rule_count;

    /* Only tasks of one group are under way together. A group is a range of units. */
    uint32_t group_ends[MAX_TASK_GROUPS];

    /* Each lane has a sum of 128 bits in each row. Row r of group g goes to total g * group_totals
     * + r. */
    uint32_t rows, group_totals;
    uint32_t sums_offset;
} pipeline_tables;

/* What a team keeps between launches. Its queues and sums follow. */
typedef struct {
    pool_task tasks[HELD_TASKS]; /* Those under way come first. */
    uint32_t held, under_way;
    uint32_t group;
    uint32_t note; /* A word that one stage leaves for later ones. */
    uint32_t counts[MAX_QUEUES];
} pipeline_worker;

#endif
