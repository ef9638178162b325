/* The symmetries of a Sudoku grid, as permutations of its rows and columns. */
#ifndef POLYA_GROUP_GRID_SYMMETRY_H
#define POLYA_GROUP_GRID_SYMMETRY_H

#include "group/families.h"

#include <assert.h>

enum { MAX_BLOCKS = 5, MAX_LINES = MAX_BLOCKS * MAX_BLOCKS };

/* It transposes only if its rows and columns match. */
typedef struct {
    line_structure rows, columns;
    bool transposes;
} grid_shape;

/* Sends cell (r, c) to (rows[r], columns[c]), and then perhaps transposes. */
typedef struct {
    uint8_t rows[MAX_LINES], columns[MAX_LINES];
    bool transposes;
} grid_symmetry;

static inline uint32_t line_count(line_structure lines)
{
    return lines.blocks * lines.lines_per_block;
}

static inline uint32_t shape_cells(grid_shape shape)
{
    return line_count(shape.rows) * line_count(shape.columns);
}

/* Cells are numbered row by row. */
static inline uint32_t symmetry_image(const grid_symmetry *by, uint32_t width, uint32_t cell)
{
    assert(width > 0);
    const uint32_t row = by->rows[cell / width];
    const uint32_t column = by->columns[cell % width];
    return by->transposes ? column * width + row : row * width + column;
}

/* The rest is for at most MAX_BLOCKS blocks, of at most as many lines. */

uint64_t line_group_order(line_structure lines);
void grid_group_order(mpz_t order, grid_shape shape);

/* Number 0 is the identity, which also fills the places beyond the lines. */
void line_permutation(uint8_t images[MAX_LINES], line_structure lines, uint64_t number);

grid_symmetry symmetry_identity(void);

/* Applies `first`, then `second`. */
grid_symmetry symmetry_product(const grid_symmetry *second, const grid_symmetry *first);
grid_symmetry symmetry_inverse(const grid_symmetry *of);

/* The symmetry that does to by(x) what `of` does to x. */
grid_symmetry symmetry_conjugate(const grid_symmetry *of, const grid_symmetry *by);

uint32_t symmetry_cycles(const grid_symmetry *of, grid_shape shape);

#endif
