/* The unavoidable sets that a task has learnt. Such a set is where two solution grids differ. Any
 * grid with the same digits there has the same rival, so a puzzle needs a clue in it.
 *
 * All grids of a task have the same cross, and cross_walk.h finds sets with only about three cells
 * beyond it. So each set turns up in many grids, and a few hundred rule out nearly every placement
 * without solving. They have numbered slots, of which the oldest 64 are reused together. */
#ifndef POLYA_KERNELS_SEARCH_UNAVOIDABLE_SETS_H
#define POLYA_KERNELS_SEARCH_UNAVOIDABLE_SETS_H

#include "lane_view.h"

INLINE void forget_sets(lane_view view)
{
    UNROLL (word, SLOT_WORDS)
        view.state->sets.filled[word] = 0;
    view.state->sets.next = 0;
}

/* Of the placements, those with a clue in each known set of the lane's solution. */
INLINE ulong2 hitting_known_sets(lane_view view, ulong2 placements)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global const known_sets *sets = &view.state->sets;
    union {
        ulong8 all;
        ulong words[SLOT_WORDS];
    } present = {*(__global const ulong8 *)sets->filled};
    ROLLED (corner, pattern->corner_count) {
        const uint digit = view.state->solution[pattern->corners[corner]];
        present.all &= ~*(__global const ulong8 *)sets->differing[corner][digit - 1];
    }
    UNROLL (word, SLOT_WORDS)
        for (ulong rest = present.words[word]; rest; rest &= rest - 1)
            placements &= *(__global const ulong2 *)sets->hitting[64 * word + lowest_long(rest)];
    return placements;
}

static uint take_slot(lane_view view)
{
    __global known_sets *sets = &view.state->sets;
    const uint slot = sets->next++ % (64 * SLOT_WORDS);
    if (slot % 64 == 0) {
        sets->filled[slot / 64] = 0;
        ROLLED (corner, pattern_of(view)->corner_count)
            ROLLED (digit, MOST_SIDE)
                sets->differing[corner][digit][slot / 64] = 0;
    }
    sets->filled[slot / 64] |= 1UL << slot % 64;
    return slot;
}

/* Learns where a rival differs from the lane's solution, and returns the placements that have a
 * clue there: all, if the two are the same. */
static ulong2 learn_set(lane_view view, __global const uchar *rival)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global const uchar *solution = view.state->solution;
    __global const ulong2 *covers =
        PATTERN_TABLE(ulong2, view, covers) + (size_t)view.state->block * view.side * view.side;
    ulong2 hitting = 0;
    bool differs = false;
    ROLLED (cell, view.side * view.side) {
        hitting |= rival[cell] != solution[cell] ? covers[cell] : 0;
        differs |= rival[cell] != solution[cell];
    }
    if (!differs)
        return ULONG_MAX;

    __global known_sets *sets = &view.state->sets;
    const uint slot = take_slot(view);
    *(__global ulong2 *)sets->hitting[slot] = hitting;
    ulong changed = 0;
    ROLLED (corner, pattern->corner_count)
        changed |= (ulong)(rival[pattern->corners[corner]] != solution[pattern->corners[corner]])
                   << corner;
    for (; changed; changed &= changed - 1) {
        const uint corner = lowest_long(changed);
        const uint own = solution[pattern->corners[corner]] - 1;
        ROLLED (digit, MOST_SIDE)
            sets->differing[corner][digit][slot / 64] |= (ulong)(digit != own) << slot % 64;
    }
    return hitting;
}

#endif
