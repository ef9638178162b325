/* The sparse search on the host, for a few milliseconds: along random paths, to estimate its cost
 * and that of the dense search, and to its end, if that costs less than opening a device.
 *
 * All of it is in integers and from a fixed seed, since plan 2 of covers follows from it. */
#ifndef POLYA_COVER_SPARSE_TRIAL_H
#define POLYA_COVER_SPARSE_TRIAL_H

#include "cover/soft_float.h"
#include "cover/sparse_tables.h"

/* Work is in the steps of kernels/cover/sparse_state.h. */
typedef struct {
    soft_float work;
    soft_float dense_work; /* For the same tree. */
    soft_float nodes;
    soft_float solutions; /* 0 if no path ended in one. */
    uint64_t path_work;   /* From the root to a leaf and back. */
} sparse_estimate;

typedef struct {
    sparse_tables *tables;
    sparse_estimate estimate;
    void *memory;
} sparse_trial;

/* Compiles the problem and estimates its search. Clear the trial even if this fails. */
polya_status sparse_trial_open(fault *why, sparse_trial *trial, const cover_problem *problem,
                               sparse_bounds bounds);
void sparse_trial_clear(sparse_trial *trial);

/* Counts the solutions. Returns false, and soon, if that is too long for the host; only the tables
 * and the estimate are then of any use. */
bool sparse_trial_finish(sparse_trial *trial, sparse_count *count);

/* After that has succeeded: the options of each solution in turn, and then NULL. */
const uint32_t *sparse_trial_next(sparse_trial *trial, size_t *length);

#endif
