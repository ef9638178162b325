/* The sizes of a Sudoku grid, from the shape of its boxes. A cell is the set of its candidate
 * digits, as bits. */
#ifndef POLYA_SUDOKU_GRID_H
#define POLYA_SUDOKU_GRID_H

#include "base/fault.h"

#include <polya/sudoku.h>

/* The cells of all puzzles in a batch, unless a GPU wants more. */
enum { USUAL_BATCH_CELLS = 1 << 19 };

enum { UNIT_KINDS = 3 };

typedef struct {
    uint32_t rows, columns;
} box_shape;

static inline uint32_t grid_side(box_shape box)
{
    return box.rows * box.columns;
}

static inline uint32_t grid_cells(box_shape box)
{
    return grid_side(box) * grid_side(box);
}

static inline uint32_t all_digits(uint32_t side)
{
    return (1U << side) - 1;
}

static inline bool is_clue(uint32_t candidates)
{
    return candidates != 0 && (candidates & (candidates - 1)) == 0;
}

polya_status box_check(fault *why, box_shape box);

/* The cell's row, column or box, for a kind of 0, 1 or 2. They are numbered together. */
uint32_t grid_unit(box_shape box, uint32_t cell, uint32_t kind);

/* The empty rows of a pattern's first band that has several, as a set; or 0. Any two can be swapped
 * in a solution. For a kind of 1, the same for columns. */
uint32_t grid_swappable_lines(box_shape box, const uint8_t *pattern, uint32_t kind);

#endif
