/* Proposes the fillings that solution grids give. The lane completes a root's cross in every way,
 * and reads each placement of the pattern off each grid, unless it misses a small unavoidable set.
 * host/search/crosses.h tells why these grids and placements are enough. */
#ifndef POLYA_KERNELS_SEARCH_CROSS_WALK_H
#define POLYA_KERNELS_SEARCH_CROSS_WALK_H

#include "unavoidable_sets.h"

static void start_cross(lane_view view, ulong number)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global search_lane *state = view.state;
    const uint rest = (uint)(number / pattern->root_count);
    const cross_root root =
        PATTERN_TABLE(cross_root, view, roots)[number - (ulong)rest * pattern->root_count];
    state->weight = root.weight;
    state->block = rest / view.side;
    clear_position(view);
    state->position[pattern->split_cell] = (uchar)(1 + rest % view.side);
    UNROLL (i, 2) {
        __global const cross_arm *arm = &pattern->arms[i];
        __global const uchar *digits = PATTERN_TABLE(uchar, view, arms[i].fillings) +
                                       (size_t)root.fillings[i] * arm->cell_count;
        ROLLED (place, arm->cell_count)
            state->position[arm->cells[place]] = digits[place];
    }
}

/* Finds the placements to test on the lane's solution. Those beyond the last cover no cell. */
INLINE void choose_placements(lane_view view)
{
    __global search_lane *state = view.state;
    const ulong2 kept = hitting_small_sets(view, (ulong2)(ULONG_MAX),
                                           PATTERN_TABLE(ulong2, view, covers) +
                                               (size_t)state->block * view.side * view.side);
    state->placements[0] = kept.x;
    state->placements[1] = kept.y;
}

/* Reads the clues of the next placement. Returns false if there is none. */
static bool take_placement(lane_view view)
{
    __global search_lane *state = view.state;
    const uint word = state->placements[0] == 0;
    const ulong left = state->placements[word];
    if (left == 0)
        return false;
    state->placements[word] = left & (left - 1);
    const uint placement = state->block * BLOCK_PLACEMENTS + word * 64 + lowest_long(left);
    const uint clue_count = pattern_of(view)->clue_count;
    __global const uchar *cells =
        PATTERN_TABLE(uchar, view, placements) + (size_t)placement * clue_count;
    ROLLED (clue, clue_count)
        state->clues[clue] = state->solution[cells[clue]];
    return true;
}

#endif
