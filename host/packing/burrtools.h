/* Reads a problem that BurrTools saved, with the meaning that BurrTools gives it. */
#ifndef POLYA_PACKING_BURRTOOLS_H
#define POLYA_PACKING_BURRTOOLS_H

#include "io/input.h"
#include "packing/puzzle.h"

/* Of a file that is read or written, without compression. */
enum { BURRTOOLS_MAX_BYTES = 64 << 20 };

typedef struct {
    uint32_t problem; /* From 1; 0 for the only one. */
    bool takes_figure, takes_pieces;
} burrtools_choice;

/* Reads the rest of a file that has been started as text. The rules for colours and the limit on
 * holes come with the figure. */
polya_status burrtools_read(polya_context *ctx, polya_puzzle *puzzle, input *from,
                            burrtools_choice choice);

#endif
