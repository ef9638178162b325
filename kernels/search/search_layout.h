/* What the host and the kernels that search clue patterns exchange.
 *
 * A filling gives each clue of a pattern a digit, and is a puzzle if it has one solution. A task
 * proposes fillings in one of two ways: filling_walk.h counts through them, and cross_walk.h reads
 * them off solution grids. open_clues.h tests them, and each puzzle goes to the host as a record.
 * Clues are numbered in the order of the search, and digits from 1. */
#ifndef POLYA_KERNELS_SEARCH_SEARCH_LAYOUT_H
#define POLYA_KERNELS_SEARCH_SEARCH_LAYOUT_H

#include "common/task_pool_layout.h"
#include "sudoku/sudoku_layout.h"

enum {
    MOST_CLUES = 48,
    MOST_SIDE = 9,
    OPEN_CLUES = 2,          /* The last ones: one search settles all their digits. */
    MOST_ARM_CELLS = 27,     /* Of a band or a stack. */
    BLOCK_PLACEMENTS = 128,  /* That one task tries on its grids. */
    TRIED_SYMMETRIES = 1024, /* By the kernel, at most. The host tries all. */
    STRANDS = 3 * MOST_SIDE
};

/* The tables start with this, and all offsets count from it. */
typedef struct {
    uint32_t box_rows, box_columns;
    uint32_t pattern_count;
    uint32_t patterns; /* A pattern_tables for each, by rising first_unit. */
} search_tables;

/* A task fills the first `prefix` clues. Digits first appear in rising order, and a clue differs
 * from its clique: earlier clues that all share units with it, and with each other. So its choices
 * depend only on the digits in use, and such prefixes can be numbered. */
typedef struct {
    uint64_t peers; /* All the earlier clues that share a unit with it. */
    uint64_t clique;
    uint64_t prefixes[MOST_SIDE + 1]; /* The ways to go on after it, by the digits then in use. */
    uint64_t given;                   /* Its one digit, or 0. */
} clue_rule;

/* A task completes a root's cross to solution grids, with one digit in one further cell, and tries
 * a block of placements on each. */
typedef struct {
    uint32_t fillings[2]; /* Of its band, and of its stack. */
    uint32_t weight;      /* The crosses that it stands for. */
} cross_root;

typedef struct {
    uint32_t cell_count;
    uint32_t fillings; /* For each, a digit for each cell. */
    uint8_t cells[MOST_ARM_CELLS + 1];
} cross_arm;

typedef struct {
    uint64_t first_unit;
    uint32_t number; /* Among the job's patterns. */
    uint32_t clue_count;
    uint8_t cells[MOST_CLUES];
    uint32_t symmetry_count;
    uint32_t symmetries; /* For each, the clue that each clue's digit comes from. */

    uint32_t prefix;
    uint32_t rules; /* A clue_rule for each clue. */

    uint32_t root_count; /* 0 unless it is searched by crosses. */
    uint32_t roots;
    cross_arm arms[2];
    uint32_t split_cell;
    uint32_t placement_count;
    uint32_t placements; /* For each, the cell of each clue. */
    uint32_t covers;     /* For each block and cell, a ulong2: the placements with a clue there. */
} pattern_tables;

typedef struct {
    uint32_t task_low, task_high;
    uint32_t pattern; /* Its place in the tables. */
    uint32_t weight;  /* Its root's, or 0. */
    uint32_t is_minimal;
    uint8_t clues[MOST_CLUES];
} puzzle_record;

/* A row or a column of a solution grid, or the cells of one digit; see unavoidable_sets.h. Each
 * word has a field for each cell or key. */
typedef struct {
    uint64_t cells;
    uint64_t keys[2];
    uint64_t places[2]; /* Of the cell that has each key. */
} strand;

/* What a lane keeps between launches, beside its grid. It starts as zeros. */
typedef struct {
    pool_slot slot;
    uint32_t phase;
    uint32_t pattern;
    uint32_t open_cells[OPEN_CLUES];

    /* A test has the lane's stack from `bottom` on, above the search for solution grids. For each
     * branch, the candidates of the two open clues, in 16 bits each. */
    uint32_t bottom, top;
    uint32_t open_digits[NINE_CELLS];

    /* For each digit of the first open clue, a set of digits of the second. */
    uint16_t solved[MOST_SIDE];    /* With these the filling has a solution. */
    uint16_t ruled_out[MOST_SIDE]; /* It has two, or is not asked for. */
    uint16_t unique[MOST_SIDE];    /* It is a puzzle, which is yet to be reported. */
    uint16_t has_ruled_out;

    uint32_t tested_clue, is_needed;
    uint32_t depth; /* The clue that changes next. */
    uint32_t weight, block;
    uint64_t placements[2]; /* Of the block, that are yet to be tested on this grid. */

    uint8_t clues[MOST_CLUES];
    uint8_t digits_before[MOST_CLUES]; /* How many are in use before each clue. */
    uint8_t ALIGNED(4) position[NINE_CELLS + 3];
    uint8_t solution[NINE_CELLS];
    strand strands[STRANDS];
} search_lane;

#define SEARCH_WORKER(grids_state, lane_count)                                                     \
    struct {                                                                                       \
        grids_state lanes_grids;                                                                   \
        search_lane lanes[lane_count];                                                             \
        uint32_t searching; /* A set of lanes. */                                                  \
    }

#endif
