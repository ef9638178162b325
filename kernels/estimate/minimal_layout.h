/* What the host and the kernels that estimate minimal Sudoku puzzles exchange.
 *
 * A task is one independent sample. Its value for each number of clues is a fixed-point number,
 * which follows from the tables and the task's number alone. */
#ifndef POLYA_KERNELS_ESTIMATE_MINIMAL_LAYOUT_H
#define POLYA_KERNELS_ESTIMATE_MINIMAL_LAYOUT_H

#include "common/task_pool_layout.h"

enum {
    GRID_BYTES = 84, /* A digit for each of up to 81 cells, in whole words. */
    SET_WORDS = 3,
    MOST_MINIMAL_CLUES = 40,
    MOST_ROOT_CLUES = 50,
    MOST_POPULATION = 128,

    PRIORITY_STEPS = 16, /* To a factor of 2. */
    NO_PRIORITY = -32768,

    /* Each number of clues has these totals, and all together have those of 0 clues. A value is
     * below 2^64, and so is each half of its square, so no total of 128 bits overflows. */
    VALUE_TOTAL = 0,
    LOW_SQUARE_TOTAL,
    HIGH_SQUARE_TOTAL,
    TOTALS_A_ROW,
    MINIMAL_TOTALS = TOTALS_A_ROW * (MOST_MINIMAL_CLUES + 1)
};

typedef struct {
    uint32_t words[SET_WORDS];
} clue_set;

typedef union {
    uint8_t digits[GRID_BYTES];
    uint32_t words[GRID_BYTES / 4];
} digit_grid;

/* For deletion_sampler.h. */
typedef struct {
    uint32_t root_clues;
    uint32_t populations[MOST_ROOT_CLUES + 1]; /* By clues: the most nodes of that generation. */
    float path_values[MOST_ROOT_CLUES + 1];    /* By the clues of the minimal puzzle at its end. */

    /* By a puzzle's clues, and how many of them are redundant: the logarithm of how much a path
     * through one of its children matters. NO_PRIORITY only where none can have a value. */
    int16_t priorities[MOST_ROOT_CLUES + 1][MOST_ROOT_CLUES + 1];
} deletion_tables;

/* For filling_sampler.h. */
typedef struct {
    uint32_t clue_count;
    uint32_t drawn_count; /* The first so many cells are drawn, and the others are open. */
    uint32_t draws;       /* Of a task. */
    float first_weight;
    clue_set pattern;
    uint8_t cells[MOST_MINIMAL_CLUES];
    uint8_t units[MOST_MINIMAL_CLUES][4]; /* The cell's row, column and box, numbered below 27. */
} filling_tables;

/* Without a pattern, the grid of each unit follows. */
typedef struct {
    uint64_t seed;
    uint64_t first_task; /* That of unit 0. */
    uint32_t box_rows, box_columns;
    uint32_t has_pattern;
    deletion_tables deletions;
    filling_tables fillings;
} minimal_tables;

typedef struct {
    clue_set clues;
    clue_set redundant; /* Or not yet known to be needed. */
    uint32_t log_paths; /* It stands for 2 to this power of paths. */
} puzzle_node;

/* A worker's state is that of its grids, and then one of these for each lane. */
typedef struct {
    pool_slot slot;
    uint64_t random;
    uint64_t values[MOST_MINIMAL_CLUES + 1];

    /* The question under way; see questions.h. */
    digit_grid grid;
    digit_grid puzzle;
    clue_set clues, untested;
    uint32_t question, cell;
    uint32_t solutions, depth;

    /* Of deletion_sampler.h. */
    uint32_t clue_count;
    uint32_t node, node_count;
    uint32_t is_testing_children;
    clue_set children; /* The clues whose deletion may yet leave a minimal puzzle. */
    puzzle_node generations[2][MOST_POPULATION]; /* They take turns. */

    /* Of filling_sampler.h. */
    uint32_t draws_left, filled_count;
    float weight;
    uint16_t untried[MOST_MINIMAL_CLUES];
    uint16_t unit_digits[28];
} sampler_lane;

#endif
