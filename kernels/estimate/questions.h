/* What a sampler may ask of its lane's solver. Each question is about the puzzle that has the
 * digits of the lane's `grid` in the cells of its `clues`. */
#ifndef POLYA_KERNELS_ESTIMATE_QUESTIONS_H
#define POLYA_KERNELS_ESTIMATE_QUESTIONS_H

#include "common/bits.h"
#include "common/unrolling.h"
#include "minimal_layout.h"

typedef __global sampler_lane *lane_state;

/* The number of each is the most solutions that it looks for. */
enum {
    ASK_CANDIDATES, /* Of `cell` after all eliminations, or none if they fail. */
    ASK_IF_NEEDED,  /* 1 if the other clues allow another digit in `cell`, else 0. */
    ASK_SOLUTIONS   /* 0, 1, or 2 for more. */
};

INLINE uint size_of_set(__global const clue_set *set)
{
    return popcount(set->words[0]) + popcount(set->words[1]) + popcount(set->words[2]);
}

INLINE bool has_cell(__global const clue_set *set, uint cell)
{
    return set->words[cell / 32] >> cell % 32 & 1;
}

INLINE void add_cell(__global clue_set *set, uint cell)
{
    set->words[cell / 32] |= 1U << cell % 32;
}

INLINE void remove_cell(__global clue_set *set, uint cell)
{
    set->words[cell / 32] &= ~(1U << cell % 32);
}

/* From a set that is not empty. */
INLINE uint take_cell(__global clue_set *set)
{
    const uint word = (set->words[0] == 0) + ((set->words[0] | set->words[1]) == 0);
    const uint cells = set->words[word];
    set->words[word] = cells & (cells - 1);
    return 32 * word + lowest(cells);
}

/* Asks about the next clue of `untested`. Returns false if there is none. */
INLINE bool ask_if_needed(lane_state lane)
{
    if (size_of_set(&lane->untested) == 0)
        return false;
    lane->question = ASK_IF_NEEDED;
    lane->cell = take_cell(&lane->untested);
    return true;
}

/* Writes the question's puzzle, without the digit of `cell` if that is in doubt. */
INLINE void write_puzzle(lane_state lane)
{
    const clue_set clues = lane->clues;
    UNROLL (i, GRID_BYTES / 4) {
        /* The product spreads four bits to the four bytes of a little-endian word. */
        const uint four = clues.words[i / 8] >> i % 8 * 4 & 0xF;
        lane->puzzle.words[i] = lane->grid.words[i] & (four * 0x204081 & 0x1010101) * 0xFF;
    }
    if (lane->question == ASK_IF_NEEDED)
        lane->puzzle.digits[lane->cell] = 0;
}

/* Only a sample that is far beyond any mean reaches the greatest value, and it stays there. */
INLINE void add_value(lane_state lane, uint clue_count, float value)
{
    lane->values[clue_count] = add_sat(lane->values[clue_count], convert_ulong_sat_rte(value));
}

#endif
