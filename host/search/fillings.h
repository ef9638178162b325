/* Plans the search of a pattern by its fillings: the order of the clues, and the tasks. */
#ifndef POLYA_SEARCH_FILLINGS_H
#define POLYA_SEARCH_FILLINGS_H

#include "search/clue_list.h"

typedef struct {
    clue_rule rules[MOST_CLUES];
    uint32_t prefix;
    uint64_t task_count;
    uint64_t estimate; /* Of the fillings up to renaming; at most 2^63. */
} filling_plan;

/* Puts the clues with the fewest peers last, to be left open, and before them their images, which
 * the kernel cannot compare. The others come so that each has many peers before it. */
void fillings_order_clues(clue_list *clues, const line_orders *all,
                          const clue_symmetries *symmetries, bool is_other_split);

/* There must be more clues than OPEN_CLUES. The first `given_count` have the digits `given`, and
 * then the rest are one task. */
void fillings_plan(filling_plan *made, const clue_list *clues, box_shape box, const uint8_t *given,
                   uint32_t given_count);

#endif
