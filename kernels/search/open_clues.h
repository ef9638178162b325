/* The search of a filling's solutions, which settles all digits of the two open clues in one pass.
 *
 * A pair of their digits is ruled out by its second solution, and the search then keeps clear of
 * it. So it finds at most two solutions for each pair, and the pairs with one are the puzzles.
 * A branch is noted with the candidates of both clues, in 16 bits each. */
#ifndef POLYA_KERNELS_SEARCH_OPEN_CLUES_H
#define POLYA_KERNELS_SEARCH_OPEN_CLUES_H

#include "lane_view.h"

enum { SECOND_OPEN_SHIFT = 16, OPEN_MASK = 0xFFFF };

/* Where only `used` digits have appeared, new ones must come in rising order. */
INLINE void start_pairs(lane_view view, uint used)
{
    UNROLL (first, MOST_SIDE) {
        view.state->solved[first] = 0;
        view.state->ruled_out[first] =
            (ushort)(first > used ? OPEN_MASK : ~first_digits(max(used, first + 1) + 1));
    }
    view.state->has_ruled_out = used + 1 < view.side;
}

INLINE uint open_candidates(const grids *self, lane_view view)
{
    return candidates_at(self, view.lane, view.state->open_cells[0]) |
           candidates_at(self, view.lane, view.state->open_cells[1]) << SECOND_OPEN_SHIFT;
}

INLINE void keep_open_candidates(grids *self, lane_view view, uint open)
{
    keep_candidates(self, view.lane, view.state->open_cells[0], open & OPEN_MASK);
    keep_candidates(self, view.lane, view.state->open_cells[1], open >> SECOND_OPEN_SHIFT);
}

/* Of the open clues' candidates, those in some pair that is not ruled out; 0 if there is none.
 * `is_mixed` tells whether pairs that are ruled out remain among them. */
static uint unsettled_candidates(lane_view view, uint open, bool *is_mixed)
{
    *is_mixed = false;
    if (!view.state->has_ruled_out)
        return open;
    uint firsts = 0;
    uint seconds = 0;
    uint excluded = 0;
    for (uint rest = open & OPEN_MASK; rest; rest &= rest - 1) {
        const uint ruled_out = view.state->ruled_out[lowest(rest)];
        const uint unsettled = open >> SECOND_OPEN_SHIFT & ~ruled_out;
        firsts |= unsettled ? rest & -rest : 0;
        excluded |= unsettled ? ruled_out : 0;
        seconds |= unsettled;
    }
    *is_mixed = (seconds & excluded) != 0;
    return firsts | seconds << SECOND_OPEN_SHIFT;
}

INLINE void count_pair(const grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    const uint open = open_candidates(self, view);
    const uint first = lowest(open);
    const ushort second = (ushort)(open >> SECOND_OPEN_SHIFT);
    state->ruled_out[first] |= state->solved[first] & second;
    state->has_ruled_out |= (state->solved[first] & second) != 0;
    state->solved[first] |= second;
}

/* Returns false if it has nothing left to find there. */
INLINE bool branch_on_pairs(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    const uint open = open_candidates(self, view);
    bool is_mixed = false;
    uint kept = unsettled_candidates(view, open, &is_mixed);
    if (kept == open && !is_mixed) {
        state->branches[state->top] = open;
        guess(self, view.lane, state->top++);
        return true;
    }
    if (is_mixed) {
        /* Once the first clue has one digit, what is ruled out is a set of the second's. */
        state->branches[state->top] = kept & (kept - 1);
        save_branch(self, view.lane, state->top++);
        kept = unsettled_candidates(view, (kept & -kept) | (kept & ~OPEN_MASK), &is_mixed);
    }
    keep_open_candidates(self, view, kept);
    return kept != 0;
}

/* Returns false if the search is over. */
INLINE bool return_to_pairs(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    uint kept = 0;
    bool is_mixed = false;
    while (kept == 0 && state->top > state->bottom)
        kept = unsettled_candidates(view, state->branches[--state->top], &is_mixed);
    if (kept == 0)
        return false;
    load_branch(self, view.lane, state->top);
    keep_open_candidates(self, view, kept);
    return true;
}

#endif
