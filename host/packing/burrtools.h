/* Puzzles saved by BurrTools, as XML. */
#ifndef POLYA_PACKING_BURRTOOLS_H
#define POLYA_PACKING_BURRTOOLS_H

#include "packing/puzzle.h"

enum { MAX_BURRTOOLS_BYTES = 64 << 20 };

typedef struct {
    uint32_t problem; /* From 1; 0 for the only one. */
    bool takes_figure, takes_pieces;
} burrtools_choice;

/* `name` is for messages. */
polya_status burrtools_parse(fault *why, polya_puzzle *puzzle, const char *text, const char *name,
                             burrtools_choice choice);

#endif
