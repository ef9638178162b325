/* The stage of the memo method. A task is a class of symmetries, and its value is the packings that
 * each of them keeps, summed. So the sum over all tasks is Burnside's, and no task's value depends
 * on the order of a sweep, on its splits, or on where it ran. */
#ifndef POLYA_PACKING_MEMO_MEMO_STAGE_H
#define POLYA_PACKING_MEMO_MEMO_STAGE_H

#include "job/plan.h"
#include "packing/placements.h"

#define MEMO_SUM_KEY "kept"

/* Over the symmetries that the set has. Sweeps that take less time than opening a device are done
 * here and now; if that is all of them, the stage needs none. It takes the plan's subject. */
polya_status memo_add_stage(polya_context *ctx, plan *work, const placement_set *all,
                            bool has_other_order);

/* The number of symmetries, by which to divide the sum. */
uint32_t memo_group_order(const plan *work);

#endif
