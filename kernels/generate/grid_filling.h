/* Fills a lane with a random grid. Each cell ranks the digits at random, and the grid is the first
 * by those ranks, cell by cell. So it is the same however much the eliminations find, and when. */
#ifndef POLYA_KERNELS_GENERATE_GRID_FILLING_H
#define POLYA_KERNELS_GENERATE_GRID_FILLING_H

#include "common/random.h"
#include "generate_layout.h"
#include "sudoku/lane_grids.h"

/* The candidate of least rank in the attempt's cell, as a set. A rank has seven bits. */
INLINE uint first_choice(__global const attempt *of, uint candidates)
{
    const ulong ranks = random_stream(of->random, of->cell);
    uint least = UINT_MAX;
    UNROLL (digit, 9) {
        const uint key = ((uint)(ranks >> 7 * digit) & 0x7F) << 4 | digit;
        least = min(least, candidates >> digit & 1 ? key : UINT_MAX);
    }
    return 1U << (least & 0xF);
}

/* One step, after a round that has left the lane dead or unsolved. */
INLINE void fill_on(grids *self, __global attempt *of, uint lane, bool is_dead)
{
    if (is_dead) {
        load_branch(self, lane, --of->depth);
        of->cell = of->cell_list[of->depth];
    }
    if (of->cell == cells_of(self))
        return;
    const uint candidates = candidates_at(self, lane, of->cell);
    const uint choice = first_choice(of, candidates);
    if (!is_dead && choice != candidates) {
        of->cell_list[of->depth] = (uchar)of->cell;
        save_branch(self, lane, of->depth++);
    }
    keep_candidates(self, lane, of->cell, is_dead ? ~choice : choice);
    of->cell += !is_dead;
}

#endif
