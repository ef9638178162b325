/* The bed of a 3D printer: pieces in rows, a cell apart, written as one binary STL file. */
#ifndef POLYA_SHAPE_STL_BED_H
#define POLYA_SHAPE_STL_BED_H

#include "base/context.h"
#include "io/sink.h"
#include "shape/cell_list.h"

typedef struct {
    size_t first, count; /* Its cells, among the bed's. */
    cell sides, place;
} bed_piece;

typedef struct {
    polya_context *ctx;
    double cell_size, gap; /* In millimetres. */
    cell *cells;
    size_t cell_count, cell_capacity;
    bed_piece *pieces;
    size_t count, capacity;
} print_bed;

/* Finish the bed even if this fails. */
polya_status bed_start(polya_context *ctx, print_bed *bed, double cell_size, double gap);

/* Rotates a piece so that the fewest cells hang in the air, and then so that it lies lowest. */
void bed_turn_to_print(cell_list *piece);

/* Adds copies of a piece, with z up, and overwrites its cells. `title` is for messages. It warns of
 * a piece that will fall into parts. */
polya_status bed_add(print_bed *bed, cell_list *piece, uint32_t copies, const char *title);

/* Writes the file if there is a piece, and `status`, that of the work so far, is POLYA_OK. Clears
 * the bed and finishes the sink either way. */
polya_status bed_finish(print_bed *bed, sink *out, polya_status status);

#endif
