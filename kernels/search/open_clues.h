/* A lane's depth-first search, which settles all digits of the two open clues in one pass.
 *
 * A pair of their digits is ruled out by its second solution, and the search then keeps clear of
 * it. So it finds at most two solutions for each pair, and the pairs with one are the puzzles.
 * While no pair is ruled out, it is a plain search. */
#ifndef POLYA_KERNELS_SEARCH_OPEN_CLUES_H
#define POLYA_KERNELS_SEARCH_OPEN_CLUES_H

#include "lane_view.h"

enum { SECOND_OPEN_SHIFT = 16, OPEN_MASK = 0xFFFF };

INLINE void forget_pairs(lane_view view)
{
    UNROLL (digit, MOST_SIDE) {
        view.state->solved[digit] = 0;
        view.state->ruled_out[digit] = 0;
    }
    view.state->has_ruled_out = false;
}

/* Where only `used` digits have appeared, asks for new ones in rising order. */
static void rule_out_renamed_pairs(lane_view view, uint used)
{
    if (used + 1 >= view.side)
        return;
    ROLLED (first, view.side)
        view.state->ruled_out[first] =
            (ushort)(first > used ? OPEN_MASK : ~first_digits(max(used, first + 1) + 1));
    view.state->has_ruled_out = true;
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
    state->has_ruled_out |= state->solved[first] & second;
    state->solved[first] |= second;
}

/* For a lane at rest. Returns false if it has nothing left to find there. */
INLINE bool go_deeper(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    const uint open = open_candidates(self, view);
    bool is_mixed = false;
    uint kept = unsettled_candidates(view, open, &is_mixed);
    if (kept == open && !is_mixed) {
        state->open_digits[state->top] = open;
        guess(self, view.lane, state->top++);
        return true;
    }
    if (is_mixed) {
        /* Once the first clue has one digit, what is ruled out is a set of the second's. */
        state->open_digits[state->top] = kept & (kept - 1);
        save_branch(self, view.lane, state->top++);
        kept = unsettled_candidates(view, (kept & -kept) | (kept & ~OPEN_MASK), &is_mixed);
    }
    keep_open_candidates(self, view, kept);
    return kept != 0;
}

/* Returns false if the search is over. */
INLINE bool go_back(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    uint kept = 0;
    bool is_mixed = false;
    while (kept == 0 && state->top > state->bottom)
        kept = unsettled_candidates(view, state->open_digits[--state->top], &is_mixed);
    if (kept == 0)
        return false;
    load_branch(self, view.lane, state->top);
    keep_open_candidates(self, view, kept);
    return true;
}

#endif
