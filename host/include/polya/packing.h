/* Packing polycubes into a figure. Pieces turn in space, so flat ones flip over, but no piece is
 * reflected. Congruent pieces are not told apart. Cells are given as x, y and z of each. */
#ifndef POLYA_PACKING_H
#define POLYA_PACKING_H

#include <polya/job.h>
#include <polya/shapes.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_puzzle polya_puzzle;

#define POLYA_MAX_FIGURE_CELLS 1024
#define POLYA_MAX_PIECE_SHAPES 255

/* A reflection counts as a symmetry only if the set of pieces is its own mirror image. */
typedef enum {
    POLYA_UP_TO_NONE = 0,
    POLYA_UP_TO_ROTATION = 1,
    POLYA_UP_TO_ROTATION_REFLECTION = 2
} polya_up_to;

/* It starts with no piece and no cell. A call that fails may leave it with part of its input. */
POLYA_API polya_status polya_puzzle_new(polya_context *ctx, polya_puzzle **puzzle);
POLYA_API void polya_puzzle_free(polya_puzzle *puzzle);

/* A connected piece, to be used from `least` to `most` times. Its name is a letter or a digit, or 0
 * for the next free one. */
POLYA_API polya_status polya_puzzle_add_piece(polya_context *ctx, polya_puzzle *puzzle, char name,
                                              const int32_t *coordinates, uint32_t cell_count,
                                              uint32_t least, uint32_t most);

/* "soma", "pentomino", "bedlam", "tetris", Soma letters such as "VLT", or else a file. */
POLYA_API polya_status polya_puzzle_add_pieces(polya_context *ctx, polya_puzzle *puzzle,
                                               const char *set);

/* Whether polya_puzzle_add_pieces() takes it as a set, and not as a file. */
POLYA_API bool polya_piece_set_is_known(const char *set);

/* The pieces of a file, whatever its name, in a given format or a detected one. */
POLYA_API polya_status polya_puzzle_read_pieces(polya_context *ctx, polya_puzzle *puzzle,
                                                const char *path, polya_shapes_format format);

/* Cells of the figure. An optional one may stay empty. */
POLYA_API polya_status polya_puzzle_add_cells(polya_context *ctx, polya_puzzle *puzzle,
                                              const int32_t *coordinates, uint32_t cell_count,
                                              bool are_optional);
POLYA_API polya_status polya_puzzle_add_box(polya_context *ctx, polya_puzzle *puzzle,
                                            uint32_t columns, uint32_t rows, uint32_t layers);

/* Fixes the piece of that shape on those cells of the figure. */
POLYA_API polya_status polya_puzzle_place(polya_context *ctx, polya_puzzle *puzzle,
                                          const int32_t *coordinates, uint32_t cell_count);

/* Adds the figure in a file, with its pre-placed pieces. If the puzzle has no piece yet, it gets
 * those of a BurrTools file, or else Soma's. `problem` picks one of several in a BurrTools file,
 * from 1; it is 0 otherwise. */
POLYA_API polya_status polya_puzzle_read_figure(polya_context *ctx, polya_puzzle *puzzle,
                                                const char *path, uint32_t problem);

/* The same with a format. */
POLYA_API polya_status polya_puzzle_read_figure_as(polya_context *ctx, polya_puzzle *puzzle,
                                                   const char *path, uint32_t problem,
                                                   polya_shapes_format format);

/* All packings as an exact cover problem, in Knuth's format. `name` is for messages. */
POLYA_API polya_status polya_puzzle_write_dlx(polya_context *ctx, FILE *to, const char *name,
                                              const polya_puzzle *puzzle);

/* Column: packings. Methods: "placements" (the default), and "cover", which shares no search code
 * with it. Volumes that cannot match give POLYA_EINPUT. */
POLYA_API polya_status polya_packing_job_new(polya_context *ctx, polya_job **job,
                                             const polya_puzzle *puzzle, polya_up_to up_to);

/* One packing of each class, in an order that depends only on the puzzle. It uses every chosen
 * device, and `ctx` must outlive it. */
typedef struct polya_packings polya_packings;

POLYA_API polya_status polya_packings_open(polya_context *ctx, polya_packings **packings,
                                           const polya_puzzle *puzzle, polya_up_to up_to);

/* Gives x, y, z and the number of its piece for each filled cell, valid until the next call; NULL
 * at the end. Pieces count from 0 within the packing. */
POLYA_API polya_status polya_packings_next(polya_context *ctx, const int32_t **cells,
                                           uint32_t *cell_count, polya_packings *packings);

/* These take up to `most` further packings, and tell how many there were. The first writes lettered
 * layers. The second draws up to 1000 on an SVG sheet, assembled and exploded. */
POLYA_API polya_status polya_packings_write(polya_context *ctx, uint64_t *count, FILE *to,
                                            const char *name, polya_packings *packings,
                                            uint64_t most);
POLYA_API polya_status polya_packings_draw(polya_context *ctx, uint64_t *count, FILE *to,
                                           const char *name, polya_packings *packings,
                                           uint64_t most);

POLYA_API void polya_packings_free(polya_packings *packings);

#ifdef __cplusplus
}
#endif

#endif
