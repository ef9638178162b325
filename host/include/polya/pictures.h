/* What one builds from: pieces as STL for a 3D printer, the pieces of a puzzle as text or as a
 * picture, and cells as JSON. No piece is ever reflected. `name` names the file in messages. */
#ifndef POLYA_PICTURES_H
#define POLYA_PICTURES_H

#include <polya/packing.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes up to `most` further packings, and tells how many there were. It writes
 * {"solutions": [{"pieces": [{"name", "mark", "cells"}], "empty"}]}, a packing a line, where a cell
 * is [x, y, z]. A piece with coloured cells also has "colors". */
POLYA_API polya_status polya_packings_write_json(polya_context *ctx, uint64_t *count, FILE *to,
                                                 const char *name, polya_packings *packings,
                                                 uint64_t most);

/* The pieces of a puzzle as they were given, with their names and numbers of copies: as layers of
 * text, as an SVG sheet, or as {"pieces": [{"name", "mark", "least", "most", "cells"}]}. The puzzle
 * needs no figure. */
POLYA_API polya_status polya_puzzle_write_pieces(polya_context *ctx, FILE *to, const char *name,
                                                 const polya_puzzle *puzzle);
POLYA_API polya_status polya_puzzle_draw_pieces(polya_context *ctx, FILE *to, const char *name,
                                                const polya_puzzle *puzzle);
POLYA_API polya_status polya_puzzle_write_pieces_json(polya_context *ctx, FILE *to,
                                                      const char *name, const polya_puzzle *puzzle);

/* STL is binary, in millimetres, and has its pieces side by side on the plane z = 0. Cells are
 * `cell_size` apart, and every face is drawn back by half of `gap`, the play between two pieces.
 * Each piece is a closed manifold. A gap of 0 is refused for one that would then touch itself. */
#define POLYA_MIN_CELL_SIZE 1
#define POLYA_MAX_CELL_SIZE 1000
#define POLYA_MIN_GAP 0.01
#define POLYA_MAX_STL_CELLS 100000

/* Fails now if the writers would refuse these sizes. The gap may be up to half a cell. */
POLYA_API polya_status polya_stl_check_sizes(polya_context *ctx, double cell_size, double gap);

/* The rest of the stream, each shape as it is turned, and gzipped if `compresses`. */
POLYA_API polya_status polya_shapes_write_stl(polya_context *ctx, FILE *to, const char *name,
                                              polya_shapes *shapes, double cell_size, double gap,
                                              bool compresses);

/* These turn each piece so that the fewest of its cells hang in the air. The first writes the
 * pieces of the next packing, and counts 1 if there was one. The second writes each piece of a
 * puzzle as often as it may be used, and refuses POLYA_ANY_NUMBER. */
POLYA_API polya_status polya_packings_write_stl(polya_context *ctx, uint64_t *count, FILE *to,
                                                const char *name, polya_packings *packings,
                                                double cell_size, double gap);
POLYA_API polya_status polya_puzzle_write_pieces_stl(polya_context *ctx, FILE *to, const char *name,
                                                     const polya_puzzle *puzzle, double cell_size,
                                                     double gap);

#ifdef __cplusplus
}
#endif

#endif
