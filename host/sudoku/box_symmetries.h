/* The grid of a box, in the terms of its symmetries. */
#ifndef POLYA_SUDOKU_BOX_SYMMETRIES_H
#define POLYA_SUDOKU_BOX_SYMMETRIES_H

#include "group/grid_symmetry.h"
#include "sudoku/grid.h"

/* It transposes if the box is square. */
static inline grid_shape shape_of_box(box_shape box)
{
    return (grid_shape){{box.columns, box.rows}, {box.rows, box.columns}, box.rows == box.columns};
}

#endif
