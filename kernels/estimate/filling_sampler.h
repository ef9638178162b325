/* Estimates the minimal puzzles of one pattern, by Knuth's estimator of a tree's leaves.
 *
 * A draw gives each cell but the last few a random digit that its row, column and box lack so far,
 * and its weight is the product of the numbers of choices. The minimal puzzles that complete it are
 * then counted exactly. A cell that has one candidate would be a redundant clue, so that ends a
 * branch. */
#ifndef POLYA_KERNELS_ESTIMATE_FILLING_SAMPLER_H
#define POLYA_KERNELS_ESTIMATE_FILLING_SAMPLER_H

#include "common/random.h"
#include "questions.h"

static void place_clue(lane_state lane, __global const filling_tables *tables, uint digits)
{
    const uint cell = tables->cells[lane->filled_count++];
    lane->grid.digits[cell] = (uchar)(1 + lowest(digits));
}

/* Returns false if it comes to a cell that has no digit left. */
static bool draw_clues(lane_state lane, __global const filling_tables *tables, uint side)
{
    ROLLED (unit, 27)
        lane->unit_digits[unit] = 0;
    lane->filled_count = 0;
    ulong random = lane->random;
    float weight = tables->first_weight;
    ROLLED (i, tables->drawn_count) {
        uint digits = (1U << side) - 1;
        UNROLL (j, 3)
            digits &= ~lane->unit_digits[tables->units[i][j]];
        if (digits == 0)
            break;
        weight *= (float)popcount(digits);
        ulong bits = random_next(&random);
        for (uint skipped = random_take(&bits, popcount(digits)); skipped > 0; skipped--)
            digits &= digits - 1;
        UNROLL (j, 3)
            lane->unit_digits[tables->units[i][j]] |= (ushort)(digits & -digits);
        place_clue(lane, tables, digits);
    }
    lane->random = random;
    lane->weight = weight;
    return lane->filled_count == tables->drawn_count;
}

/* Goes on to the next digit of the last open cell that has one, or else to the next draw. The cells
 * after that one become blank. */
static bool fill_anew(lane_state lane, __global const filling_tables *tables, uint side)
{
    while (lane->filled_count > tables->drawn_count) {
        const uint last = --lane->filled_count;
        const uint digits = lane->untried[last];
        lane->untried[last] = (ushort)(digits & (digits - 1));
        lane->grid.digits[tables->cells[last]] = 0;
        if (digits != 0) {
            place_clue(lane, tables, digits);
            return true;
        }
    }
    while (lane->draws_left > 0) {
        lane->draws_left--;
        if (draw_clues(lane, tables, side))
            return true;
    }
    return false;
}

/* Takes an answer, unless the task is new, and asks the next question. Returns false at the end. */
INLINE bool sample_fillings(lane_state lane, __global const minimal_tables *all, bool is_new,
                            uint answer)
{
    __global const filling_tables *tables = &all->fillings;
    if (is_new) {
        lane->grid = (digit_grid){{0}};
        lane->clues = tables->pattern;
        lane->draws_left = tables->draws;
        lane->filled_count = 0;
    } else if (lane->question == ASK_CANDIDATES) {
        lane->untried[lane->filled_count++] = (ushort)(has_several(answer) ? answer : 0);
    } else if (answer == 1) {
        if (lane->question == ASK_SOLUTIONS)
            lane->untested = tables->pattern;
        if (ask_if_needed(lane))
            return true;
        add_value(lane, tables->clue_count, lane->weight);
    }
    if (!fill_anew(lane, tables, all->box_rows * all->box_columns))
        return false;
    const bool is_full = lane->filled_count == tables->clue_count;
    lane->question = is_full ? ASK_SOLUTIONS : ASK_CANDIDATES;
    lane->cell = is_full ? 0 : tables->cells[lane->filled_count];
    return true;
}

#endif
