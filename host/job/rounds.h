/* What estimates share. An estimate runs its tasks in rounds, whose sizes follow from the sums of
 * the rounds before, so it stops at the same task on any device. A task is one independent sample,
 * and adds fixed-point values and their squares to numbered totals. */
#ifndef POLYA_JOB_ROUNDS_H
#define POLYA_JOB_ROUNDS_H

#include "base/progress.h"
#include "job/plan.h"

/* The least relative standard error that may be asked for. */
#define LEAST_ERROR 1e-6

typedef struct {
    double value, error; /* The standard error. */
} estimate;

/* For a pool_layout. */
void rounds_name_total(char key[SUM_KEY_SIZE], uint32_t index);

/* Adds the sums of a plan of one stage to `total`, times its tasks, and clears the plan. */
polya_status rounds_run(polya_context *ctx, sums *total, double *task_seconds, plan *work,
                        const device_list *devices, bool is_aloud);

double rounds_mean(const sums *total, uint32_t index, uint64_t tasks);

/* The standard error of a mean, from the variance among two tasks or more. */
double rounds_error(uint64_t tasks, double variance);

/* `error` is the goal, relative to the value. */
bool rounds_are_enough(estimate so_far, double error);

/* The factor by which the tasks must grow. */
double rounds_growth(estimate so_far, double error);

/* A watch for the progress, which warns once of an estimate that will take over an hour. */
void rounds_warn_if_long(whole_progress *progress, double seconds_spent, double seconds_left);

#endif
