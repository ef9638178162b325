/* Tells which field of a record, or member of an object, holds the grid: by its text and its name.
 */
#ifndef POLYA_SUDOKU_FORMATS_FIELDS_H
#define POLYA_SUDOKU_FORMATS_FIELDS_H

#include "sudoku/formats/scan.h"

/* From the least likely to be meant. */
typedef enum { NAMED_SOLUTION, NAMED_OTHERWISE, NAMED_CANONICAL, NAMED_PUZZLE } name_rank;

name_rank rank_of_name(const char *name);

/* Short enough to be an index or a count. */
bool is_whole_number(const char *text);

/* A damaged grid counts too, so that it is refused, and its neighbour is not read in its place. */
bool looks_like_grid(const grid_scan *scan, const char *text);

/* How strong a field's claim to be the grid is; 0 for none. A field that is named as a puzzle has
 * one even if it is empty, but not if it is a number, as in polya's own tables. */
unsigned field_claim(name_rank rank, bool holds_grid, bool is_number);

/* Notes that the field `taken` is read, and not `left`; or, if that is NULL, that it is read
 * although it holds solutions. */
void note_choice_of_field(grid_scan *scan, const char *taken, const char *left);

/* Ends the input, which is "table" or "JSON". */
void refuse_for_lack_of_grids(grid_scan *scan, const char *what);

#endif
