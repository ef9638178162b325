/* Tables and worker state of count_skeletons.cl and count_mirrored.cl. docs/polycube-method.md
 * defines a skeleton and the method's other terms. */
#ifndef POLYA_KERNELS_CHECKERBOARD_LAYOUT_H
#define POLYA_KERNELS_CHECKERBOARD_LAYOUT_H

#include "common/task_pool_layout.h"
#include "digit_share_layout.h"

enum {
    MAX_CELLS = 27,
    MAX_SKELETON = MAX_CELLS / 2,
    LANES = 16, /* A skeleton has one cell in each lane of a vector. */

    /* The first cell brings 19 sites and each later one at most 17; the last brings none. */
    MAX_SITES = 208,
    SITE_BLOCKS = MAX_SITES / LANES,
    MAX_WHITES = 5 * MAX_SKELETON + 1,
    /* The white cell beyond the outermost black cell, in each of six directions, is unshared. */
    MAX_SHARED_WHITES = (6 * MAX_SKELETON - 6) / 2,

    SWEEP_SLOTS = 5,
    PARTITIONS = 52, /* Of five slots, those with fewer blocks first. */

    MAX_ROOT_CELLS = 7,
    MAX_GROWTH = 7, /* Cells that a task adds to its root. */
    SKELETON_DIGIT_BITS = 4,
    MIRROR_DIGIT_BITS = 2,

    ORIENTATIONS = 48,
    SHARE_UNIT = 27720, /* Divisible by any number of leaves: lcm(1..12). */
    /* The totals of the kernels are these multiples of their counts. */
    SKELETON_SCALE = 2 * ORIENTATIONS * SHARE_UNIT,
    MIRROR_SCALE = 2,
};

typedef struct {
    uint64_t binomials[MAX_WHITES + 1][MAX_CELLS + 1];
    uint64_t alone[SWEEP_SLOTS];                   /* The partitions where a slot is a block. */
    uint8_t joined[1 << SWEEP_SLOTS][PARTITIONS];  /* After joining a set of slots. */
    uint8_t detached[SWEEP_SLOTS][PARTITIONS + 4]; /* After taking a slot out of its block. */
} checkerboard_tables;

/* The ways to connect a skeleton, by the number of white cells used:
 * (terms[0] + terms[1] x + ...) * (1 + x)^single_whites * (1 + x^2)^paired_whites. */
typedef struct {
    ALIGNED(64) uint32_t terms[2 * LANES];
    uint32_t term_count;
    uint32_t single_whites;
    uint32_t paired_whites;
} connections;

/* 128-bit sums by the number of cells. Scaled, the count for 27 cells is below 2^95. */
typedef struct {
    uint64_t low[MAX_CELLS + 1];
    uint64_t high[MAX_CELLS + 1];
} cell_sums;

/* A growing skeleton, and the sites where its next cell may go. */
typedef struct {
    ALIGNED(32) int16_t x[LANES], y[LANES], z[LANES];
    ALIGNED(32) int16_t site_x[MAX_SITES], site_y[MAX_SITES], site_z[MAX_SITES];
} skeleton;

/* count_skeletons.cl */

typedef struct {
    int8_t cells[MAX_ROOT_CELLS][3]; /* The origin, then each touching an earlier one. */
    uint8_t size;
    uint8_t copies; /* The fixed skeletons that it stands for. */
} skeleton_root;

typedef struct {
    checkerboard_tables common;
    /* The orientations in which a vector points forward, by the signs of its coordinates. */
    uint64_t forward[3][3][3];
    uint32_t cells;
    uint32_t root_cells; /* Smaller roots are counted and not grown. */
    uint32_t digit_levels;
    int32_t outward; /* 1 if the cell farthest from the centre counts as the last, else -1. */
} skeleton_tables;

#define SKELETON_ROOTS(tables) ARRAY_AFTER(skeleton_root, tables)

/* The state of the search at one size of skeleton. */
typedef struct {
    ALIGNED(32) int16_t neighbours[LANES]; /* Of each cell, as a set of cells. */
    ALIGNED(32) int16_t degrees[LANES];
    ALIGNED(32) int16_t remoteness[LANES]; /* Part of each cell's distance from a child's centre. */
    uint64_t orientations;                 /* Those whose line of parents is the current path. */
    int16_t sum_x, sum_y, sum_z;
    uint16_t leaves;
    uint16_t site; /* Of the last cell. */
    uint16_t site_count;
    uint16_t candidates[SITE_BLOCKS]; /* The untried sites that may give a child. */
    uint16_t next_block;
    uint8_t core;  /* The size of the last skeleton on the path that was evaluated. */
    uint8_t axial; /* How many of the leaves added since lie on an axis of their neighbour. */
} skeleton_frame;

enum { EQUILATERAL, RIGHT_ANGLED, TRIANGLE_TYPES };

/* Weights of descendants. A task holds under 2^43 skeletons, each of weight below 2^21. */
typedef struct {
    uint64_t with_leaves[MAX_GROWTH + 1][MAX_GROWTH + 1]; /* By leaves, and axial ones. */
    uint64_t with_triangle[TRIANGLE_TYPES][MAX_GROWTH]; /* Of the largest size, by axial leaves. */
    connections ways;
} skeleton_core;

typedef struct {
    pool_slot slot;
    cell_sums sums;
    skeleton_frame frames[MAX_SKELETON]; /* By size. */
    skeleton_core cores[MAX_GROWTH];     /* By size, from that of the root. */
    digit_share share;
    uint32_t size, root_size, copies;
    ALIGNED(32) int16_t touching[MAX_SITES];
    skeleton shape;
} skeleton_worker;

/* count_mirrored.cl */

enum { FACE_MIRRORED, EDGE_MIRRORED, MIRRORS };

/* A mirror has two rows of totals: all connected halves, and those that do not meet it. */
enum { ROOT_HEIGHTS = 2, CELL_TOTALS = MAX_CELLS + 1 };

typedef struct {
    checkerboard_tables common;
    uint32_t cells;
    uint32_t digit_levels;
    uint32_t is_reversed; /* Offers the neighbours of a cell in the opposite order. */
} mirror_tables;

typedef struct {
    uint16_t next, end; /* The untried sites. */
    uint16_t blacks;    /* In the whole shape, images included. */
} mirror_frame;

typedef struct {
    pool_slot slot;
    cell_sums sums[ROOT_HEIGHTS];
    digit_share share;
    uint32_t size;
    uint32_t mirror;
    int32_t root_height;
    mirror_frame frames[MAX_SKELETON + 1];
    skeleton shape;
} mirror_worker;

#endif
