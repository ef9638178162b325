/* Counts through the fillings that follow a task's prefix, but for the open clues. Digits first
 * appear in rising order. A filling is skipped if a symmetry of the pattern is seen to give a
 * lesser one, and with it all that share the clues which showed that. */
#ifndef POLYA_KERNELS_SEARCH_FILLING_WALK_H
#define POLYA_KERNELS_SEARCH_FILLING_WALK_H

#include "lane_view.h"

enum { NAME_BITS = 4, NAME_MASK = 15 };

/* The digits that a clue may take beside those of the clues in `others`. */
static uint digits_beside(lane_view view, uint clue, ulong others)
{
    uint allowed = first_digits(min(view.state->digits_before[clue] + 1U, view.side));
    for (; others; others &= others - 1)
        allowed &= ~(1U << (view.state->clues[lowest_long(others)] - 1));
    return allowed;
}

/* It is never the last clue. */
static void set_clue(lane_view view, uint clue, uint digit)
{
    __global search_lane *state = view.state;
    state->clues[clue] = (uchar)digit;
    state->clues[clue + 1] = 0;
    state->digits_before[clue + 1] = (uchar)max((uint)state->digits_before[clue], digit);
}

/* Sets the prefix of that number. Returns false if two of its clues conflict. */
static bool start_fillings(lane_view view, ulong number)
{
    __global const clue_rule *rules = PATTERN_TABLE(clue_rule, view, rules);
    __global search_lane *state = view.state;
    state->depth = pattern_of(view)->prefix;
    state->weight = 0;
    state->clues[0] = 0;
    state->digits_before[0] = 0;
    bool is_legal = true;
    for (uint clue = 0; is_legal && clue < state->depth; clue++) {
        uint digit = (uint)rules[clue].given;
        for (uint rest = digit ? 0 : digits_beside(view, clue, rules[clue].clique); rest;
             rest &= rest - 1) {
            digit = 1 + lowest(rest);
            const ulong following =
                rules[clue].prefixes[max((uint)state->digits_before[clue], digit)];
            if (number < following)
                break;
            number -= following;
        }
        is_legal =
            rules[clue].given || digits_beside(view, clue, rules[clue].peers) >> (digit - 1) & 1;
        set_clue(view, clue, digit);
    }
    return is_legal;
}

/* How many of the first `known` clues it takes to show that the image is less; 0 if it is not. */
static uint clues_showing_lesser(__global const uchar *clues, __global const uchar *sources,
                                 uint known)
{
    ulong names = 0;
    uint name_count = 0;
    uint last = 0;
    for (uint clue = 0; clue < known && sources[clue] < known; clue++) {
        const uint shift = NAME_BITS * clues[sources[clue]];
        if ((names >> shift & NAME_MASK) == 0)
            names |= (ulong)++name_count << shift;
        last = max(last, max(clue, (uint)sources[clue]));
        const uint name = names >> shift & NAME_MASK;
        if (name != clues[clue])
            return name < clues[clue] ? last + 1 : 0;
    }
    return 0;
}

/* The same for any symmetry. The first is the identity. */
static uint clues_showing_any_lesser(lane_view view, uint known, int *steps)
{
    __global const pattern_tables *pattern = pattern_of(view);
    __global const uchar *symmetries = PATTERN_TABLE(uchar, view, symmetries);
    const uint count = min(pattern->symmetry_count, (uint)TRIED_SYMMETRIES);
    uint showing = 0;
    for (uint i = 1; showing == 0 && i < count; i++, --*steps)
        showing = clues_showing_lesser(view.state->clues,
                                       symmetries + (size_t)i * pattern->clue_count, known);
    return showing;
}

/* Goes on to the next filling, for a few steps. Returns whether it has come to one. If there is
 * none left, the depth is within the prefix, and wraps around below an empty one. */
static bool walk_fillings(lane_view view, int *steps)
{
    __global const clue_rule *rules = PATTERN_TABLE(clue_rule, view, rules);
    __global search_lane *state = view.state;
    const uint known = pattern_of(view)->clue_count - OPEN_CLUES;
    const uint clue = state->depth;
    const uint later =
        digits_beside(view, clue, rules[clue].peers) & ~first_digits(state->clues[clue]);
    if (later == 0) {
        state->depth--;
        return false;
    }
    set_clue(view, clue, 1 + lowest(later));
    if (clue + 1 < known) {
        state->depth++;
        return false;
    }
    const uint showing = clues_showing_any_lesser(view, known, steps);
    state->depth = showing > 0 ? showing - 1 : clue;
    return showing == 0;
}

static bool has_fillings_left(lane_view view)
{
    return (int)view.state->depth >= (int)pattern_of(view)->prefix;
}

#endif
