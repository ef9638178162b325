/* What the host and the kernels that make Sudoku puzzles exchange. An attempt is one try for one
 * puzzle, and its outcome follows from the request and its number alone; see attempt.h. */
#ifndef POLYA_KERNELS_GENERATE_GENERATE_LAYOUT_H
#define POLYA_KERNELS_GENERATE_GENERATE_LAYOUT_H

#include "sudoku/sudoku_layout.h"

/* A site is an orbit of cells under the symmetry: all clues, or all blanks. The core is the cells
 * that are to be the puzzle's clues. Without one, an attempt removes all the sites that it can. */
typedef struct {
    uint64_t seed;
    uint32_t box_rows, box_columns, side, cells;
    uint32_t has_core;
    uint32_t may_move_core; /* By whole sites. */
    uint32_t needs_minimal; /* With a core. */
    uint32_t most_effort;   /* Of a walk; see clue_walk.h. */

    /* The cells of a site form a ring, in rising order. */
    uint8_t next_in_site[NINE_CELLS], site_size[NINE_CELLS];
    uint8_t unused[6]; /* Makes the padding the same for every compiler. */
} puzzle_request;

typedef struct {
    launch_receipt receipt;
    work_queue work;          /* Its places hold an attempt_record each. */
    uint32_t busy;            /* Attempts that go on. */
    uint32_t first_number[2]; /* Of the attempt in place 0, from its low word. */
} generate_control;

enum { ATTEMPT_OPEN, ATTEMPT_FOUND, ATTEMPT_FAILED };

/* The host marks the core with ones. The kernel leaves the puzzle there, with 0 for a blank. */
typedef struct {
    uint8_t digits[NINE_CELLS];
    uint8_t outcome;
} attempt_record;

/* A clue outside the core is an extra. */
typedef struct {
    uint8_t ALIGNED(16) digits[NINE_CELLS];
    uint8_t is_core[NINE_CELLS];
    uint8_t extras;
} clue_set;

enum { IDLE, FILLING, REMOVING, WALKING, AUDITING };

/* A worker's state is that of its grids, and then one of these for each lane. */
typedef struct {
    clue_set trial, kept;
    uint64_t random;
    uint32_t phase, place;

    /* The search for solutions of `trial`, in which `cell` must not have `barred_digit`, unless
     * that is 0. It stops at `limit`. */
    uint32_t cell, barred_digit;
    uint32_t depth, found, limit;

    uint32_t effort;
    uint32_t kept_solutions;
    uint32_t kept_redundant, trial_redundant, most_redundant;

    /* While filling, the cell of each guess. While removing, those that are yet to be tried. */
    uint32_t untried;
    uint8_t cell_list[NINE_CELLS];
} attempt;

#endif
