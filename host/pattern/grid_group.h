/* The symmetries of a Sudoku grid, as permutations of its cells. */
#ifndef POLYA_PATTERN_GRID_GROUP_H
#define POLYA_PATTERN_GRID_GROUP_H

#include "group/group.h"

/* Rows come in bands, and columns in stacks. */
typedef struct {
    uint32_t blocks, lines_per_block;
} line_structure;

typedef struct {
    line_structure rows, columns;
    bool transposes; /* Only where rows and columns have the same structure. */
} grid_shape;

/* Cells are numbered row by row. The group permutes the blocks, and the lines within each. */
polya_status grid_group_new(fault *why, polya_group **group, grid_shape shape);

#endif
