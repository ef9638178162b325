/* The inside of a polya_puzzle: the shapes of its pieces, the figure that they must fill, and any
 * pieces that are placed beforehand. Messages give only the cause; the caller adds the file and
 * line. */
#ifndef POLYA_PACKING_PUZZLE_H
#define POLYA_PACKING_PUZZLE_H

#include "base/context.h"
#include "shape/record.h"

#include <jansson.h>
#include <polya/packing.h>

#define PIECE_NAMES "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@"

/* For a piece that would otherwise touch one of its name, once names are used twice. */
#define RESERVE_NAMES "$%&=?^~!"

typedef struct {
    char name;
    uint32_t least, most;
    uint8_t *form; /* Its one-sided canonical record. */
    uint32_t size;
} piece_shape;

typedef struct {
    cell at;
    bool is_optional;
    uint16_t fixed_piece; /* The pre-placed piece that holds it, from 1; or 0. */
} figure_cell;

struct polya_puzzle {
    piece_shape shapes[POLYA_MAX_PIECE_SHAPES];
    uint32_t shape_count;
    figure_cell cells[POLYA_MAX_FIGURE_CELLS]; /* In order. */
    uint32_t cell_count;
    uint8_t fixed_shapes[POLYA_MAX_FIGURE_CELLS + 1]; /* By pre-placed piece. */
    uint32_t fixed_count;
};

/* The next two overwrite the cells. */
polya_status puzzle_add_piece(fault *why, polya_puzzle *puzzle, char name, cell_list *cells,
                              uint32_t least, uint32_t most);

/* `*shape` is the number of shapes if none is congruent. */
polya_status puzzle_find_shape(fault *why, uint32_t *shape, const polya_puzzle *puzzle,
                               cell_list *cells);

polya_status puzzle_add_cell(fault *why, polya_puzzle *puzzle, cell at, bool is_optional);

/* The number of cells if it is not in the figure. */
uint32_t puzzle_find_cell(const polya_puzzle *puzzle, cell at);

polya_status puzzle_place(fault *why, polya_puzzle *puzzle, const cell_list *cells);

/* How many pieces of a shape are pre-placed. */
uint32_t puzzle_fixed_uses(const polya_puzzle *puzzle, uint32_t shape);

/* Refuses a figure whose volume the pieces cannot have. */
polya_status puzzle_check_volume(fault *why, const polya_puzzle *puzzle);

/* Warns of a piece that must be used, and fits nowhere on the free cells. */
void puzzle_note_misfit(const polya_context *ctx, const polya_puzzle *puzzle);

/* Writes the names that no shape has, in the order in which further copies take them, and returns
 * how many. The last of PIECE_NAMES is always among them. */
size_t puzzle_spare_names(char names[sizeof PIECE_NAMES], const polya_puzzle *puzzle);

/* For a job's description. NULL when memory runs out. */
json_t *puzzle_to_json(const polya_puzzle *puzzle);
polya_status puzzle_from_json(polya_context *ctx, polya_puzzle **puzzle, const json_t *fields);

#endif
