/* Puzzles saved by BurrTools, as XML. */
#ifndef POLYA_PACKING_BURRTOOLS_H
#define POLYA_PACKING_BURRTOOLS_H

#include "io/input.h"
#include "packing/puzzle.h"

typedef struct {
    uint32_t problem; /* From 1; 0 for the only one. */
    bool takes_figure, takes_pieces;
} burrtools_choice;

/* Reads the rest of a file that has been started as text. */
polya_status burrtools_read(fault *why, polya_puzzle *puzzle, input *from, burrtools_choice choice);

#endif
