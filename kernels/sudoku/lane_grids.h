/* A worker's grids: one for each of its SEARCHES lanes, each with a stack of branches. A search
 * that is written on them serves all sizes to 9x9. Its .cl file includes nine_grids.h or
 * small_grids.h first, and both give the same calls:
 *
 *     open_grids(), set_box(), close_grids()   around a launch; a grids_worker keeps the rest
 *     eliminate()                              a round in all lanes together
 *     load_clues()                             starts a lane from digits
 *     candidates_at(), keep_candidates()       read and narrow one cell
 *     guess()                                  in a lane that is neither dead nor filled
 *     save_branch(), load_branch()             at a depth below the number of cells
 *     saved_candidates()                       on a GPU, faster than candidates_at()
 *     write_digits()                           of a lane that is solved
 *
 * A lane is solved once a round leaves it resting and filled, and not dead. */
#ifndef POLYA_KERNELS_SUDOKU_LANE_GRIDS_H
#define POLYA_KERNELS_SUDOKU_LANE_GRIDS_H

/* The first lane of a set that is not empty. On a GPU it is a constant. */
INLINE uint first_of(uint set)
{
    return lowest(set) % SEARCHES;
}

INLINE uint cells_of(const grids *self)
{
    return side_of(self) * side_of(self);
}

#endif
