/* Packing polycubes into a figure. Pieces turn in space, so flat ones flip over, but no piece is
 * reflected. Congruent pieces are not told apart. Setters change these rules. Cells are given as x,
 * y and z of each. */
#ifndef POLYA_PACKING_H
#define POLYA_PACKING_H

#include <polya/job.h>
#include <polya/shapes.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct polya_puzzle polya_puzzle;

#define POLYA_MAX_FIGURE_CELLS 2048
#define POLYA_MAX_PIECE_SHAPES 255

/* As the most copies or holes: no limit. */
#define POLYA_ANY_NUMBER 2147483647

/* A reflection counts as a symmetry only if the set of pieces is its own mirror image. */
typedef enum {
    POLYA_UP_TO_NONE = 0,
    POLYA_UP_TO_ROTATION = 1,
    POLYA_UP_TO_ROTATION_REFLECTION = 2
} polya_up_to;

/* It starts with no piece and no cell. A call that fails may leave it with part of its input. */
POLYA_API polya_status polya_puzzle_new(polya_context *ctx, polya_puzzle **puzzle);
POLYA_API void polya_puzzle_free(polya_puzzle *puzzle);

POLYA_API polya_status polya_puzzle_copy(polya_context *ctx, polya_puzzle **copy,
                                         const polya_puzzle *puzzle);

/* These two come before any piece or cell. Pieces that do not flip turn only within their layer,
 * and they and the figure must each have one. Distinct pieces are told apart even if congruent, but
 * the copies of one are not. */
POLYA_API polya_status polya_puzzle_set_flips(polya_context *ctx, polya_puzzle *puzzle, bool flips);
POLYA_API polya_status polya_puzzle_set_distinct(polya_context *ctx, polya_puzzle *puzzle,
                                                 bool are_distinct);

/* For each piece that later comes from a set or a file, unless it has an =COPIES of its own. */
POLYA_API polya_status polya_puzzle_set_copies(polya_context *ctx, polya_puzzle *puzzle,
                                               uint32_t least, uint32_t most);

/* Reads "N", "MIN..MAX" or "any". */
POLYA_API polya_status polya_range_parse(polya_context *ctx, uint32_t *least, uint32_t *most,
                                         const char *text);

/* A connected piece, to be used from `least` to `most` times. Its name is a letter or a digit, or 0
 * for the next free one. */
POLYA_API polya_status polya_puzzle_add_piece(polya_context *ctx, polya_puzzle *puzzle, char name,
                                              const int32_t *coordinates, uint32_t cell_count,
                                              uint32_t least, uint32_t most);

/* The same with a name of up to 255 bytes of UTF-8, or NULL, and cells that need not be connected.
 * `colors` is NULL, or has one for each cell: 1 to 63, or 0 for none. */
POLYA_API polya_status polya_puzzle_add_named_piece(polya_context *ctx, polya_puzzle *puzzle,
                                                    const char *name, const int32_t *coordinates,
                                                    const uint8_t *colors, uint32_t cell_count,
                                                    uint32_t least, uint32_t most);

/* A set such as "soma" or "pentomino", some of it as in "pentomino:LUP" or Soma's "VLT", or else a
 * file. Any of them may end in =COPIES, as in "domino=any" and "tetromino:T=2,SL=0..1". */
POLYA_API polya_status polya_puzzle_add_pieces(polya_context *ctx, polya_puzzle *puzzle,
                                               const char *set);

/* Whether polya_puzzle_add_pieces() takes it as a set, and not as a file. */
POLYA_API bool polya_piece_set_is_known(const char *set);

/* The pieces of a file, whatever its name, in a given format or a detected one. */
POLYA_API polya_status polya_puzzle_read_pieces(polya_context *ctx, polya_puzzle *puzzle,
                                                const char *path, polya_shapes_format format);

/* The pieces in the order in which they were added; one that repeats a name and its shape is only
 * more copies. A name lasts as long as the puzzle, and is NULL past the last. */
POLYA_API uint32_t polya_puzzle_piece_count(const polya_puzzle *puzzle);
POLYA_API const char *polya_puzzle_piece_name(const polya_puzzle *puzzle, uint32_t piece);

/* Cells of the figure. An optional one may stay empty. */
POLYA_API polya_status polya_puzzle_add_cells(polya_context *ctx, polya_puzzle *puzzle,
                                              const int32_t *coordinates, uint32_t cell_count,
                                              bool are_optional);
POLYA_API polya_status polya_puzzle_add_box(polya_context *ctx, polya_puzzle *puzzle,
                                            uint32_t columns, uint32_t rows, uint32_t layers);

/* In a drawn figure that is read later, the cells with this one character are optional. */
POLYA_API polya_status polya_puzzle_set_optional_mark(polya_context *ctx, polya_puzzle *puzzle,
                                                      const char *mark);

/* How many optional cells stay empty. It comes after the figure; if that has no optional cell, and
 * there is no mark for such, all its free cells become optional. */
POLYA_API polya_status polya_puzzle_set_holes(polya_context *ctx, polya_puzzle *puzzle,
                                              uint32_t least, uint32_t most);

/* A coloured cell of a piece may lie on a cell of the figure that has no colour, or one that is
 * allowed for its own. Colours are from 1 to 63. */
POLYA_API polya_status polya_puzzle_color_cells(polya_context *ctx, polya_puzzle *puzzle,
                                                const int32_t *coordinates, uint32_t cell_count,
                                                uint32_t color);
POLYA_API polya_status polya_puzzle_allow_color(polya_context *ctx, polya_puzzle *puzzle,
                                                uint32_t piece_color, uint32_t cell_color);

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

/* A puzzle for each figure of a file, or each problem of a BurrTools file. `rules` has the settings
 * and any pieces, and no cell. `ctx` must outlive it. */
typedef struct polya_figures polya_figures;

POLYA_API polya_status polya_figures_open(polya_context *ctx, polya_figures **figures,
                                          const polya_puzzle *rules, const char *path,
                                          polya_shapes_format format);

/* The puzzle is the caller's to free; NULL at the end. */
POLYA_API polya_status polya_figures_next(polya_context *ctx, polya_puzzle **puzzle,
                                          polya_figures *figures);
POLYA_API void polya_figures_free(polya_figures *figures);

/* A simple reason why there is no packing, in words: the volume, a piece that fits nowhere, a cell
 * that nothing covers, or the checkerboard's parity. Release it with free(). NULL proves nothing.
 */
POLYA_API polya_status polya_puzzle_find_obstacle(polya_context *ctx, char **reason,
                                                  const polya_puzzle *puzzle);

/* All packings as an exact cover problem, in Knuth's format. `name` is for messages. */
POLYA_API polya_status polya_puzzle_write_dlx(polya_context *ctx, FILE *to, const char *name,
                                              const polya_puzzle *puzzle);

/* Column: packings. Methods: "memo", which visits no packing; "placements" and "cover", two
 * searches that share no code; "pruned", the first of those for burrs; and "obstacle", a simple
 * proof of 0. A short trial chooses the default. Volumes that cannot match give POLYA_EINPUT. */
POLYA_API polya_status polya_packing_job_new(polya_context *ctx, polya_job **job,
                                             const polya_puzzle *puzzle, polya_up_to up_to);

/* One packing of each class, in an order that depends only on the puzzle. It uses every chosen
 * device, and `ctx` must outlive it. */
typedef struct polya_packings polya_packings;

POLYA_API polya_status polya_packings_open(polya_context *ctx, polya_packings **packings,
                                           const polya_puzzle *puzzle, polya_up_to up_to);

/* The same, but it ends after one packing: the first that the search meets. A list may take far
 * longer to start, since it gives only the least packing of a class. */
POLYA_API polya_status polya_packings_open_any(polya_context *ctx, polya_packings **packings,
                                               const polya_puzzle *puzzle, polya_up_to up_to);

/* Ends the list after at most so many further packings. */
POLYA_API void polya_packings_limit(polya_packings *packings, uint64_t most);

/* The number of classes, or `limit` if that is less. It finds them, unless a whole count is short.
 */
POLYA_API polya_status polya_packings_count_to(polya_context *ctx, uint64_t *count,
                                               const polya_puzzle *puzzle, polya_up_to up_to,
                                               uint64_t limit);

/* Gives x, y, z and the number of its piece for each filled cell, valid until the next call; NULL
 * at the end. Pieces count from 0 within the packing. */
POLYA_API polya_status polya_packings_next(polya_context *ctx, const int32_t **cells,
                                           uint32_t *cell_count, polya_packings *packings);

/* The name of a piece of the last packing given, or NULL past its last. Copies share one. */
POLYA_API const char *polya_packings_piece_name(const polya_packings *packings, uint32_t piece);

/* These take up to `most` further packings, and tell how many there were. The first writes lettered
 * layers. The second draws up to 1000 on an SVG sheet, with plans of their layers. */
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
