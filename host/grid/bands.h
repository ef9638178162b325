/* Sorts the bands of a Sudoku grid, its rows of boxes, by which digits each column holds. That is
 * all that the other bands depend on (Felgenhauer and Jarvis).
 *
 * The columns of a box split the digits into sets. A band's layout is the split of each of its
 * boxes, with the digits renamed to make the first one split 0. Layouts that differ by a renaming
 * and an order of the boxes form a class, and have equally many fillings. Boxes have at least as
 * many rows as columns, and are 2x2, 3x2, 4x2 or 3x3. */
#ifndef POLYA_GRID_BANDS_H
#define POLYA_GRID_BANDS_H

#include "sudoku/grid.h"

enum {
    MOST_SPLITS = 280,
    MOST_LAYOUTS = MOST_SPLITS * MOST_SPLITS,
    MOST_BAND_BOXES = 4,
    MOST_BOX_COLUMNS = 3,
    MOST_DIGITS = 9
};

typedef struct {
    box_shape box;
    uint32_t split_count, layout_count;
    uint16_t splits[MOST_SPLITS][MOST_BOX_COLUMNS]; /* By increasing least digit. */
    uint16_t renamed[MOST_SPLITS][MOST_SPLITS]; /* The second, by what makes the first split 0. */
    uint32_t classes[MOST_LAYOUTS];             /* The least layout of each one's class. */
} band_layouts;

/* Released by free(); NULL when memory runs out. */
band_layouts *band_layouts_new(box_shape box);

/* From and to the split of each box. */
uint32_t band_layout_number(const band_layouts *all, const uint32_t *splits);
void band_layout_splits(const band_layouts *all, uint32_t *splits, uint32_t layout);

/* Counts the ways to put the columns' digits into rows, up to the order of the rows. Unless
 * `fillings` is NULL it receives them: two bits a cell, row by row, give the rank of the cell's
 * digit within its column. */
uint32_t band_fillings(const band_layouts *all, uint64_t *fillings, uint32_t layout);

/* The same from the set of digits of each column. */
uint32_t band_fillings_of_columns(box_shape box, uint64_t *fillings, const uint32_t *columns);

/* Those sets, for a layout. */
void band_layout_columns(const band_layouts *all, uint32_t *columns, uint32_t layout);

/* Refuses boxes that are none of those above, either way round. `done` is what is done to grids. */
polya_status band_check_box(fault *why, box_shape box, const char *done);

static inline box_shape tall_box(box_shape box)
{
    return box.rows < box.columns ? (box_shape){box.columns, box.rows} : box;
}

#endif
