/* The order in which a sweep fills its items. The frontier after a step is the later items that an
 * option of some step so far covers, and the states grow exponentially with its width. So planes
 * are tried across each axis and each diagonal, and the order with the narrowest frontiers wins.
 * It affects only the time, never a task's value. */
#ifndef POLYA_PACKING_MEMO_ORDER_H
#define POLYA_PACKING_MEMO_ORDER_H

#include "packing/memo/quotient.h"

enum { COST_OF_A_BIT = 16 };

typedef struct {
    uint16_t steps[POLYA_MAX_FIGURE_CELLS];   /* By item: the step that fills it. */
    uint16_t reached[POLYA_MAX_FIGURE_CELLS]; /* By step: the first that can cover its item. */
    uint16_t widths[POLYA_MAX_FIGURE_CELLS];  /* By step: of the frontier after it. */
    uint32_t cost;                            /* The logarithm of the sum of 2^width. */
} item_order;

/* The other order is for a double check: the best one with other frontiers, or if that costs too
 * much, the best one backwards. */
void order_choose(item_order *chosen, const quotient *problem, bool is_other);

/* The step at which an option is placed: that of its first item. */
uint32_t order_step_of(const item_order *order, const quotient *problem,
                       const orbit_option *option);

#endif
