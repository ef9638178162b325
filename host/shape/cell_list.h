/* The cells of one polycube, from numbers or from text. Messages give only the cause; the caller
 * adds the file and line. */
#ifndef POLYA_SHAPE_CELL_LIST_H
#define POLYA_SHAPE_CELL_LIST_H

#include "base/fault.h"
#include "shape/lattice.h"

#include <polya/shapes.h>

enum { MAX_WRITTEN_COORDINATE = 1000000000 };

typedef struct {
    uint32_t count;
    cell cells[POLYA_MAX_SHAPE_CELLS];
} cell_list;

/* From x, y and z of each cell. */
polya_status cell_list_import(fault *why, cell_list *shape, const int32_t *coordinates,
                              uint32_t count);

/* From text such as "0,0,0 0,1,0". */
polya_status cell_list_parse(fault *why, cell_list *shape, const char *line);

#endif
