/* One packing as the user sees it: cells, pieces and names, put together from placements. */
#ifndef POLYA_PACKING_ASSEMBLY_H
#define POLYA_PACKING_ASSEMBLY_H

#include "packing/piece_names.h"
#include "packing/placements.h"

typedef struct {
    cell at;
    int32_t piece;
} packed_cell;

/* Pieces are numbered in the order of their shapes, and a piece's cells follow each other. */
typedef struct {
    packed_cell cells[POLYA_MAX_FIGURE_CELLS];
    uint8_t colors[POLYA_MAX_FIGURE_CELLS]; /* By cell: that of the piece there. */
    uint32_t cell_count;

    /* By piece. */
    uint8_t shapes[POLYA_MAX_FIGURE_CELLS];
    uint16_t listed[POLYA_MAX_FIGURE_CELLS];   /* Its place in the puzzle's list. */
    const char *names[POLYA_MAX_FIGURE_CELLS]; /* The puzzle's; copies share one. */
    uint32_t marks[POLYA_MAX_FIGURE_CELLS];    /* Distinct as far as there are letters. */
    uint32_t piece_count;
} packing;

typedef struct {
    const placement_set *all;
    char copy_letters[SPARE_LETTERS_SIZE];
    uint16_t uses[MAX_LISTED_PIECES];
} assembler;

void assembler_start(assembler *self, const placement_set *all);

/* Adds the pre-placed pieces, and leaves out the holes. */
void assemble(assembler *self, packing *made, const uint32_t *placements, uint32_t count);

#endif
