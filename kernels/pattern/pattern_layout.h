/* What the host and list_patterns.cl exchange. A pattern is an array of rows, and a row has its
 * first cell in its highest bit, so that patterns compare as their lines do. */
#ifndef POLYA_KERNELS_PATTERN_PATTERN_LAYOUT_H
#define POLYA_KERNELS_PATTERN_PATTERN_LAYOUT_H

#include "common/task_pool_layout.h"

enum {
    PATTERN_LINES = 9,
    PATTERN_BLOCKS = 4, /* And lines in a block. */
    PATTERN_CELLS = 81,
    PATTERN_ORDERS = 24,
    PATTERN_TIES = 75, /* The ways to rank four columns, with ties. */
    PATTERN_SITE_CELLS = 8,
    PATTERN_RECORD_WORDS = 3, /* Of three rows each, the first highest, in nine bits a row. */
    PATTERN_CHUNKS = 11,      /* Of eight cells. The last is never full. */

    /* For a GPU's teams. */
    PATTERN_BATCH = 128,
    PATTERN_QUEUE = 2 * PATTERN_BATCH,
    PATTERN_STAGE_SITES = 3,
    PATTERN_STAGES = 4 * PATTERN_LINES + 1, /* A row takes three to expand, and one to test. */
    PATTERN_HELD_TASKS = 32,
};

typedef struct {
    uint32_t height, width, band_rows, stacks, stack_columns, transposes;
    uint32_t order_count;
    uint8_t shifts[PATTERN_ORDERS][PATTERN_BLOCKS]; /* Of the stacks, in each of their orders. */
    /* By a ranking of a stack's columns, 0 for all tied, and the bits of a further row: the finer
     * ranking, and in the low four bits that row with its blanks first among ties. */
    uint16_t refined[PATTERN_TIES][1 << PATTERN_BLOCKS];
    uint16_t bands[PATTERN_LINES]; /* The rows in each row's band. */
    /* The least image of a row alone; or 0, if only whole canonical forms are sought. */
    uint16_t least_alone[1 << PATTERN_LINES];
} pattern_frame;

/* Cells that are clues or blanks together. A region is a box, or the whole grid. */
typedef struct {
    uint8_t size;
    uint8_t known_rows; /* With this site, if it completes a row; or 0. */
    uint8_t rows[PATTERN_SITE_CELLS], shifts[PATTERN_SITE_CELLS], regions[PATTERN_SITE_CELLS];
    /* The cells of each one's region in later sites, and the clues that a range lets it lack. */
    uint8_t room[PATTERN_SITE_CELLS];
} pattern_site;

typedef struct {
    uint16_t rows[PATTERN_LINES];
    int8_t needed[PATTERN_BLOCKS * PATTERN_BLOCKS]; /* The clues that each region lacks. */
} pattern_node;

typedef struct {
    uint8_t of[8 * PATTERN_CHUNKS] ALIGNED(8); /* Zeros follow the grid's cells. */
} cell_images;

typedef enum { EXPAND_SITES, TEST_IMAGES, TEST_TWINS, TAKE_PATTERNS } pattern_stage_kind;

typedef struct {
    uint8_t kind;
    uint8_t sites; /* That it decides. */
    uint8_t depth; /* After them. */
    uint8_t batch; /* The most nodes that it takes at once. They leave at most PATTERN_BATCH. */
} pattern_stage;

/* Cells, as the bits of a record. */
typedef struct {
    uint32_t words[PATTERN_RECORD_WORDS];
} cell_set;

/* The walk below the roots, as a GPU's teams take it. */
typedef struct {
    uint32_t stage_count, held_tasks;
    pattern_stage stages[PATTERN_STAGES];
    cell_set sites[PATTERN_CELLS];
    cell_set regions[PATTERN_BLOCKS * PATTERN_BLOCKS]; /* Without the cells of the roots. */
} pattern_stages;

/* The arrays follow, at these offsets. */
typedef struct {
    pattern_frame frame;
    uint32_t site_count, root_depth;
    uint32_t counts_clues;
    uint32_t bars_full_rows, bars_full_columns, bars_full_boxes;
    /* With a symmetry: the grid's symmetries that keep the sites, and one from each coset of those.
     */
    uint32_t keeper_count, keepers, coset_count, cosets;
    uint32_t excluded_count, excluded; /* Bands, as sorted record words. */
    uint32_t roots;
    pattern_site sites[PATTERN_CELLS];
    uint8_t site_of[PATTERN_CELLS], first_in_site[PATTERN_CELLS]; /* By cell. */
    pattern_stages staged;
} pattern_walk;

/* A worker on a CPU. */
typedef struct {
    pool_slot slot;
    uint64_t found[PATTERN_CELLS + 1]; /* By clues. One a step, so they cannot overflow. */
    uint32_t depth;
    pattern_node node;
} pattern_worker;

/* A worker on a GPU. A ring of PATTERN_QUEUE nodes follows for each stage, of four words each. */
typedef struct {
    uint64_t found[PATTERN_CELLS + 1] ALIGNED(16); /* By clues, for all its tasks together. */
    uint64_t waiting, full;                        /* The stages that have a node, and a batch. */
    uint64_t tasks[PATTERN_HELD_TASKS];            /* Their numbers, in the order taken. */
    uint32_t task_count, finished_count;
    uint32_t firsts[PATTERN_STAGES + 1], counts[PATTERN_STAGES + 1];
    uint32_t cosets[PATTERN_STAGES + 1]; /* How far the test of each ring's first node has come. */
} pattern_team;

#endif
