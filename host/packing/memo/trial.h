/* Short trials on the host, which tell whether a sweep or the search will be faster. */
#ifndef POLYA_PACKING_MEMO_TRIAL_H
#define POLYA_PACKING_MEMO_TRIAL_H

#include "packing/memo/sweep.h"
#include "packing/memo/work.h"

/* Estimates. The sweep is that of the identity: those of all other symmetries seldom cost as much.
 */
typedef struct {
    uint64_t sweep_work, search_work;
    uint64_t sweep_bytes; /* That it takes to need no split. */
} trial_result;

/* Whether a piece or the hole may repeat. Without that, few frontiers are equal. */
bool trial_is_worthwhile(const placement_set *all);

/* A rough and quick estimate of the sweep alone; UINT64_MAX if no trial is worthwhile. */
polya_status trial_sweep_work(fault *why, uint64_t *work, const placement_set *all);

/* Whether a short sweep shows that there is no packing, which a search may take ages to find. */
polya_status trial_finds_none(fault *why, bool *has_none, const placement_set *all,
                              uint64_t memory);

/* The set has no symmetries or roots yet, and may get some. The search's work includes opening a
 * device. Unless the whole is needed, it is followed only until it passes the sweep's. */
polya_status trial_run(fault *why, trial_result *found, placement_set *all,
                       bool needs_whole_search);

/* Tries to finish a sweep within `memory` and a budget of work, which it lowers. */
polya_status trial_finish_sweep(fault *why, bool *is_finished, mpz_t count, uint64_t *budget,
                                const sweep *rules, uint64_t memory);

#endif
