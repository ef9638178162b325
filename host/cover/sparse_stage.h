/* The sparse search for exact covers as a stage of a plan, on search_sparse.cl. Its tasks, or
 * units, are shares of one search tree. */
#ifndef POLYA_COVER_SPARSE_STAGE_H
#define POLYA_COVER_SPARSE_STAGE_H

#include "cover/cover_stage.h"
#include "cover/sparse_trial.h"

/* Sums and records are those of cover_add_stage(). */
polya_status sparse_add_stage(fault *why, plan *work, const sparse_trial *trial,
                              search_purpose purpose);

#endif
