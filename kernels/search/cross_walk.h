/* Proposes the fillings that solution grids give. The lane completes a root's cross in every way,
 * and tests each placement of the pattern on each grid, unless it misses a known unavoidable set.
 * host/search/crosses.h tells why these grids and placements are enough. A corner is a cell beyond
 * the cross. */
#ifndef POLYA_KERNELS_SEARCH_CROSS_WALK_H
#define POLYA_KERNELS_SEARCH_CROSS_WALK_H

#include "unavoidable_sets.h"

static void start_cross(lane_view view, ulong number)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global search_lane *state = view.state;
    state->block = (uint)(number / pattern->root_count);
    const cross_root root =
        PATTERN_TABLE(cross_root, view, roots)[number - (ulong)state->block * pattern->root_count];
    state->weight = root.weight;
    forget_sets(view);
    clear_position(view);
    UNROLL (i, 2) {
        __global const cross_arm *arm = &pattern->arms[i];
        __global const uchar *digits = PATTERN_TABLE(uchar, view, arms[i].fillings) +
                                       (size_t)root.fillings[i] * arm->cell_count;
        ROLLED (place, arm->cell_count)
            state->position[arm->cells[place]] = digits[place];
    }
}

INLINE ulong2 placements_of_block(lane_view view)
{
    const uint count = pattern_of(view)->placement_count - view.state->block * BLOCK_PLACEMENTS;
    return (ulong2)(first_members(min(count, 64U)),
                    count > 64 ? first_members(min(count - 64, 64U)) : 0);
}

/* For a lane that has completed the cross, or has found a second solution of a placement. */
INLINE void take_solution(const grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    __global ulong2 *placements = (__global ulong2 *)state->placements;
    write_digits(state->phase == HAS_GRID ? state->solution : state->position, self, view.lane);
    if (state->phase == HAS_GRID) {
        *placements = hitting_known_sets(view, placements_of_block(view));
        state->bottom = state->top;
    } else {
        *placements &= learn_set(view, state->position);
        state->top = state->bottom;
    }
    state->phase = NEEDS_PLACEMENT;
}

/* Makes the next placement the lane's position, and reads its clues. Returns false if there is
 * none. */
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
    clear_position(view);
    ROLLED (clue, clue_count)
        state->position[cells[clue]] = state->clues[clue] = state->solution[cells[clue]];
    state->solution_count = 0;
    return true;
}

INLINE uint own_digit(lane_view view, uint cell)
{
    return 1U << (view.state->solution[cell] - 1);
}

/* A placement's search tries the grid's own digit in each corner before any other guess. So the
 * first rival that it finds agrees with the grid in most corners. A branch is noted as the corner
 * after the one that must change in it, or as 0. Past the last corner, it is a plain search. */
INLINE void follow_grid(grids *self, lane_view view)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global search_lane *state = view.state;
    const uint depth = state->top++;
    uint corner = state->next_corner;
    if (corner < pattern->corner_count)
        save_branch(self, view.lane, depth);
    uint cell = 0;
    bool is_open = false;
    for (; !is_open && corner < pattern->corner_count; corner++) {
        cell = pattern->corners[corner];
        const uint candidates = saved_candidates(self, view.lane, depth, cell);
        is_open = (candidates & own_digit(view, cell)) != 0 && has_several(candidates);
    }
    state->next_corner = corner;
    state->branches[depth] = is_open ? corner : 0;
    if (is_open)
        keep_candidates(self, view.lane, cell, own_digit(view, cell));
    else
        guess(self, view.lane, depth);
}

/* Returns false if the search is over. */
INLINE bool return_to_branch(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    if (state->top == state->bottom)
        return false;
    const uint corner = state->branches[--state->top];
    load_branch(self, view.lane, state->top);
    state->next_corner = corner > 0 ? corner : MOST_CORNERS;
    if (corner > 0) {
        const uint cell = pattern_of(view)->corners[corner - 1];
        keep_candidates(self, view.lane, cell, ~own_digit(view, cell));
    }
    return true;
}

#endif
