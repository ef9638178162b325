#include "cover/method.h"

#include "cover/cover_stage.h"
#include "cover/sparse_trial.h"

/* The sparse search must promise to be so many times faster, since estimates are rough, and the
 * dense one makes better use of a GPU. */
enum { LEAST_GAIN = 2 };

bool cover_suits_dense(const cover_problem *problem)
{
    return cover_loose_options(problem) == 0 && cover_fits_stage(problem);
}

static bool has_lower_bounds(const cover_problem *problem)
{
    for (size_t i = 0; i < problem->item_count; i++)
        if (problem->items[i].kind == ITEM_BOUNDED && problem->items[i].least > 0)
            return true;
    return false;
}

/* The dense search tests lower bounds only at its leaves, so its tree may be far larger. */
static polya_status estimate_dense(fault *why, soft_float *work, const cover_problem *problem)
{
    sparse_trial trial;
    const polya_status status = sparse_trial_open(why, &trial, problem, UPPER_BOUNDS);
    *work = trial.estimate.dense_work;
    sparse_trial_clear(&trial);
    return status;
}

polya_status cover_choose_method(fault *why, const char **method, const cover_problem *problem)
{
    *method = SPARSE_METHOD;
    if (!cover_suits_dense(problem))
        return POLYA_OK;
    sparse_trial trial;
    polya_status status = sparse_trial_open(why, &trial, problem, ALL_BOUNDS);
    soft_float dense_work = trial.estimate.dense_work;
    if (status == POLYA_OK && has_lower_bounds(problem))
        status = estimate_dense(why, &dense_work, problem);
    const soft_float break_even = soft_multiply(trial.estimate.work, LEAST_GAIN);
    if (status == POLYA_OK && soft_compare(&dense_work, &break_even) < 0 &&
        !sparse_trial_finish(&trial, &(sparse_count){0}))
        *method = DENSE_METHOD;
    sparse_trial_clear(&trial);
    return status;
}
