/* Finds the grids within a value of JSON, and splits them into cells. A grid is a string, a list of
 * cells, or a list of rows. Any other list holds grids, and so may the members of an object. */
#ifndef POLYA_SUDOKU_FORMATS_JSON_GRIDS_H
#define POLYA_SUDOKU_FORMATS_JSON_GRIDS_H

#include "sudoku/formats/scan.h"

#include <jansson.h>

/* Whether it is a list of numbers, nulls and short strings. */
bool json_is_row(const grid_scan *scan, const json_t *value);

bool json_holds_grid(const grid_scan *scan, json_t *value);

/* Appends to the list `grids` all that stands in the place of a grid, good or bad. False if memory
 * runs out. */
bool json_gather_grids(json_t *grids, grid_scan *scan, json_t *value);

/* These make the item. */
void json_take_grid(grid_scan *scan, const json_t *grid);
void json_take_row(grid_scan *scan, const json_t *row);

#endif
