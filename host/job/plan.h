/* What a subject supplies to have its count run: a plan of numbered tasks, executors that turn
 * tasks into sums on a device, and a reduction of the sums.
 *
 * A job is a JSON description. The plan, and the value of each task, follow from that alone:
 * never from the device, the memory limit or the shards. A change to either needs a new
 * plan_version, with the old plan kept for the files that users have stored. */
#ifndef POLYA_JOB_PLAN_H
#define POLYA_JOB_PLAN_H

#include "device/choice.h"
#include "job/sums.h"

#include <polya/table.h>

/* Task numbers stay below this, so that every JSON reader holds them exactly. */
#define MAX_TASKS (UINT64_C(1) << 53)

/* What one step of an executor achieved. */
typedef struct {
    uint64_t *finished; /* Task numbers in any order; the executor's, until its next step. */
    size_t finished_count;
    size_t under_way; /* Tasks begun and not finished. */
    sums gained;      /* From exactly the finished tasks. */

    double weight_done;      /* Only in a stage with task_weights: its estimate for this step. */
    bool is_short_of_memory; /* It has to do some work several times. */
} step_report;

/* Whole records that one task of a list has written, in their order. */
typedef struct {
    uint64_t task;
    const uint8_t *bytes;
    size_t length;
} record_run;

/* Works on one stage's tasks on one device. It is the first member of its implementation. */
typedef struct executor executor;
struct executor {
    size_t task_room; /* The most tasks that the next step accepts; at least 1 if it holds none. */
    uint64_t memory;  /* Bytes in its buffers; the most so far, if they grow. */

    /* Accepts more tasks, perhaps none, and works for about one launch. */
    polya_status (*step)(executor *self, step_report *report, const uint64_t *tasks, size_t count);
    void (*close)(executor *self);

    /* Only in a list. Before a step: the first unread task, and whether only that may write. After
     * it: the runs that it wrote, one a call, and then false. */
    uint64_t head;
    bool is_head_only;
    bool (*next_records)(executor *self, record_run *run);
};

/* Stages are independent, and all add to one set of sums. */
typedef struct stage stage;
struct stage {
    const char *name;
    uint64_t task_count;
    void *data; /* In a plan, released by free(). */

    /* `why` receives the executor's failures, and outlives it. */
    polya_status (*open)(fault *why, executor **opened, const stage *of, device *on,
                         uint64_t memory);

    /* That its executors run. If no stage has one, no device is opened, and `on` is NULL. */
    const char *kernel;
};

enum { MAX_STAGES = 4 };

/* A plan with no stage opens no device: its reduction does all the work. */
typedef struct {
    stage stages[MAX_STAGES];
    size_t stage_count;

    /* Optional, for a stage of a few long tasks that are no sample of one another: the relative
     * cost of each. */
    const double *task_weights[MAX_STAGES];

    /* If set, a run of over a day that has neither a checkpoint nor shards is refused with it. */
    const char *advice;

    /* Optional: whatever else the stages and the reduction need. */
    void *subject;
    void (*free_subject)(void *subject);
} plan;

void plan_clear(plan *work);

/* The chosen devices, on which the kernels of all stages have passed their self-tests. A plan with
 * no kernel gets one that is NULL, for the host. */
polya_status plan_find_devices(polya_context *ctx, device_list *devices, const plan *work);

/* Opens an executor for each stage, within `limit` bytes, and adds what they take to `memory`. They
 * start as NULL; close them even if this fails. */
polya_status plan_open_executors(fault *why, executor *executors[MAX_STAGES], uint64_t *memory,
                                 const plan *work, device *on, uint64_t limit);
void plan_close_executors(executor *executors[MAX_STAGES]);

/* The ways in which a job can be counted again. */
typedef struct {
    bool by_other_method, by_other_split;
    bool is_other_method_long; /* Then it gets a checkpoint, in place of the other split. */
    bool by_earlier_plan;    /* It has a search of its own, which takes the other split's place. */
    const char *split_words; /* Optional: what the other split is, for the user. */
} check_ways;

/* One plan of one problem. */
typedef struct job_kind job_kind;
struct job_kind {
    const char *problem;
    uint32_t plan_version;
    const job_kind *earlier_plan; /* NULL for the first. */
    const char *const *methods;   /* The default first; NULL ends the list. */

    /* Optional: whether a new job should take the earlier plan, which runs in less memory than
     * the context's limit leaves for this one. */
    bool (*is_short_of_memory)(polya_context *ctx, const json_t *description);

    /* Checks the description, which may come from a file, and fills an empty plan. */
    polya_status (*make_plan)(polya_context *ctx, plan *work, const json_t *description);

    /* Turns the sums of all tasks into the result, with every check that they allow. */
    polya_status (*reduce)(polya_context *ctx, polya_table **result, const json_t *description,
                           const plan *work, const sums *total);

    /* Optional: the same for the question that has the fields of `changes`, a user's object, in
     * place of its own. Refuses one whose answer is not in these sums. */
    polya_status (*reduce_for)(polya_context *ctx, polya_table **result, const json_t *description,
                               json_t *changes, const plan *work, const sums *total);

    /* If another method can count the same, or its first rows, rewrites the description. That
     * method may be of another plan. A kind without this function has only its other split. */
    polya_status (*plan_check)(polya_context *ctx, check_ways *ways, json_t *description);
};

#endif
