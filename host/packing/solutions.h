/* The packings of a puzzle, one at a time. */
#ifndef POLYA_PACKING_SOLUTIONS_H
#define POLYA_PACKING_SOLUTIONS_H

#include "packing/puzzle.h"

typedef struct {
    cell at;
    int32_t piece;
} packed_cell;

/* Pieces are numbered in the order of their shapes. */
typedef struct {
    packed_cell cells[POLYA_MAX_FIGURE_CELLS];
    uint32_t cell_count;
    uint8_t shapes[POLYA_MAX_FIGURE_CELLS]; /* By piece. */
    char names[POLYA_MAX_FIGURE_CELLS];     /* By piece; distinct as far as there are names. */
    uint32_t piece_count;
} packing;

/* Valid until the next call; NULL at the end. */
polya_status packings_next(polya_packings *packings, const packing **found);

#endif
