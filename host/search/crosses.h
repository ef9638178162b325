/* Plans the search of a pattern by crosses, after Serg and blue of the New Sudoku Players' Forum.
 *
 * A cross is a band and a stack. If it has few clues, nearly all its fillings can be rearranged
 * without touching a clue or the rest of the grid (arms.h), so no puzzle's solution has them. The
 * others are listed up to the symmetries that keep the cross's own clues, and are the roots. Those
 * symmetries move the rest of the pattern, to its placements. So each puzzle is a placement on a
 * completion of a root, and the puzzles number the sum of their roots' weights, over the number of
 * placements. */
#ifndef POLYA_SEARCH_CROSSES_H
#define POLYA_SEARCH_CROSSES_H

#include "search/arms.h"

/* The cross is moved to the first band and stack. */
typedef struct {
    arm arms[2];
    cross_root *roots;
    size_t root_count, root_capacity;
    uint8_t *placements; /* For each, the cell of each clue. */
    size_t placement_count, placement_capacity;
} cross_plan;

static inline bool box_has_crosses(box_shape box)
{
    return box.rows <= MOST_ARM_LINES && box.columns <= MOST_ARM_LINES;
}

/* How many clues the cross through that box has. */
uint32_t cross_clues(const clue_list *clues, box_shape box, uint32_t box_number);

/* POLYA_ELIMIT, with no message, if the roots are too many, or would make over `most_blocks` blocks
 * of placements in all. Clear the plan even if this fails. */
polya_status cross_plan_make(fault *why, cross_plan *made, const line_orders *all,
                             const clue_list *clues, uint32_t box_number, uint64_t most_blocks,
                             bool is_other_split);
void cross_plan_clear(cross_plan *self);

/* Of one root. */
static inline uint64_t cross_plan_blocks(const cross_plan *self)
{
    return (self->placement_count + BLOCK_PLACEMENTS - 1) / BLOCK_PLACEMENTS;
}

#endif
