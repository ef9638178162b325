/* What the host and the kernels that search clue patterns exchange.
 *
 * A filling gives each clue of a pattern a digit, and is a puzzle if it has one solution. A task
 * proposes fillings in one of two ways: filling_walk.h counts through them, and cross_walk.h reads
 * them off solution grids. Each puzzle among them goes to the host as a record.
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
    MOST_CORNERS = 36,       /* Cells beyond a cross. */
    SLOT_WORDS = 8           /* Of a set of slots for unavoidable sets: a ulong8. */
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

/* A task completes a root's cross to solution grids, and tries a block of placements on each. */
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
    uint32_t corner_count;
    uint8_t corners[MOST_CORNERS];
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

/* See unavoidable_sets.h. */
typedef struct {
    uint64_t ALIGNED(64) filled[SLOT_WORDS];
    uint64_t differing[MOST_CORNERS][MOST_SIDE][SLOT_WORDS]; /* Those with another digit there. */
    uint64_t hitting[64 * SLOT_WORDS][2]; /* The placements that have a clue in each. */
    uint32_t next;
} known_sets;

/* What a lane keeps between launches, beside its grid. It starts as zeros. */
typedef struct {
    pool_slot slot;
    uint32_t phase;
    uint32_t pattern;

    /* A test has the lane's stack from `bottom` on, above the search for solution grids. */
    uint32_t bottom, top;

    /* Of cross_walk.h. The placements are those of the block that are yet to be tested. */
    uint64_t ALIGNED(16) placements[2];
    uint32_t weight, block;
    uint32_t next_corner, solution_count;

    /* Of open_clues.h. For each digit of the first open clue, a set of digits of the second. */
    uint32_t open_cells[OPEN_CLUES];
    uint16_t solved[MOST_SIDE];    /* With these the filling has a solution. */
    uint16_t ruled_out[MOST_SIDE]; /* It has two, or is not asked for. */
    uint16_t unique[MOST_SIDE];    /* It is a puzzle, which is yet to be reported. */
    uint16_t has_ruled_out;

    uint32_t depth; /* The clue that filling_walk.h changes next. */
    uint32_t tested_clue, is_needed;

    uint8_t clues[MOST_CLUES];
    uint8_t digits_before[MOST_CLUES]; /* How many are in use before each clue. */
    uint8_t ALIGNED(4) position[NINE_CELLS + 3];
    uint8_t solution[NINE_CELLS];
    uint32_t branches[NINE_CELLS]; /* A note on each one of the stack. */
    known_sets sets;
} search_lane;

#define SEARCH_WORKER(grids_state, lane_count)                                                     \
    struct {                                                                                       \
        search_lane lanes[lane_count];                                                             \
        grids_state lanes_grids;                                                                   \
        uint32_t searching; /* A set of lanes. */                                                  \
    }

#endif
