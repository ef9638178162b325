/* What the marks of a drawing mean in a puzzle: its pieces, or a figure with pieces in place.
 * `shapes` is the stream that gave the drawing, and takes the notes. `path` is for messages. */
#ifndef POLYA_PACKING_DRAWN_PUZZLE_H
#define POLYA_PACKING_DRAWN_PUZZLE_H

#include "packing/puzzle.h"
#include "shape/reader.h"

/* Each connected set of equal marks is a piece. */
polya_status drawn_pieces_add(polya_puzzle *puzzle, polya_shapes *shapes, const figure *drawn,
                              const char *path);

polya_status drawn_figure_add(polya_puzzle *puzzle, polya_shapes *shapes, const figure *drawn,
                              const char *path);

/* Notes a figure that is not connected. One that is not drawn has no marks or lines. */
void drawn_note_parts(polya_shapes *shapes, const figure *drawn, bool is_drawn);

#endif
