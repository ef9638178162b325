/* Short trials on the host, which tell whether a sweep or the search will be faster. */
#ifndef POLYA_PACKING_MEMO_TRIAL_H
#define POLYA_PACKING_MEMO_TRIAL_H

#include "packing/memo/sweep.h"
#include "packing/memo/work.h"

/* Estimates, which may be off by orders of magnitude. That of the sweep tends to be too high. It is
 * for the identity: the sweeps of all other symmetries seldom cost as much. */
typedef struct {
    uint64_t sweep_work, search_work;
    uint64_t sweep_bytes; /* That it takes to need no split. */
} trial_result;

/* The set has no symmetries yet, and may get some. The search's work, which includes opening a
 * device, is followed only until it passes both the sweep's and `search_of_interest`. */
polya_status trial_run(fault *why, trial_result *found, placement_set *all,
                       uint64_t search_of_interest);

/* Tries to finish a sweep within `memory` and a budget of work, which it lowers. */
polya_status trial_finish_sweep(fault *why, bool *is_finished, mpz_t count, uint64_t *budget,
                                const sweep *rules, uint64_t memory);

#endif
