/* The inside of a polya_puzzle: its pieces, the figure that they must fill, any pieces that are
 * placed beforehand, and the rules. Messages give only the cause; the caller adds the file and
 * line.
 *
 * The user lists pieces, and the search places shapes. Congruent pieces share a shape, unless the
 * rules tell them apart. Names belong to the list, and no count depends on them. */
#ifndef POLYA_PACKING_PUZZLE_H
#define POLYA_PACKING_PUZZLE_H

#include "base/context.h"
#include "packing/piece_form.h"

#include <jansson.h>
#include <polya/packing.h>

enum { MAX_NAME_BYTES = 255, MAX_LISTED_PIECES = 1 << 13 };

typedef struct {
    piece_form form; /* Canonical. */
    uint32_t least, most;
    char letter; /* Stands for it where only ASCII will do; see piece_names.h. */
} piece_shape;

typedef struct {
    char *name;    /* In UTF-8: the user's, or else its shape's letter. */
    uint32_t mark; /* The character that draws it. */
    uint32_t shape;
    uint32_t least, most;
    piece_form drawn;
} listed_piece;

typedef struct {
    cell at;
    bool is_optional;
    uint8_t color;
    uint16_t fixed_piece; /* The pre-placed piece that holds it, from 1; or 0. */
} figure_cell;

typedef struct {
    bool is_set;
    uint32_t least, most;
} copy_range;

struct polya_puzzle {
    piece_shape shapes[POLYA_MAX_PIECE_SHAPES];
    uint32_t shape_count;
    listed_piece *listed;
    size_t listed_count, listed_capacity;

    figure_cell cells[POLYA_MAX_FIGURE_CELLS]; /* In order. */
    uint32_t cell_count;
    uint8_t fixed_shapes[POLYA_MAX_FIGURE_CELLS + 1]; /* By pre-placed piece. */
    uint16_t fixed_names[POLYA_MAX_FIGURE_CELLS + 1]; /* Its place in the list, from 1; or 0. */
    uint32_t fixed_count;

    bool flips, tells_apart;
    uint32_t least_holes, most_holes;    /* Among the optional cells. */
    uint64_t color_rules[MAX_COLOR + 1]; /* By a piece's colour: the colours that it may lie on. */

    /* For what is read from now on. */
    copy_range copies;
    uint32_t optional_mark; /* Or 0. */
};

typedef struct {
    const char *name; /* In UTF-8; NULL or empty for none. */
    const cell_list *cells;
    const uint8_t *colors; /* One for each cell, or NULL. */
    uint32_t least, most;
    bool keeps_copies; /* Whatever the puzzle's `copies` are. */
} piece_spec;

polya_status puzzle_add_piece(fault *why, polya_puzzle *puzzle, const piece_spec *piece);

/* The same for a piece without colours that must be connected. */
polya_status puzzle_add_connected_piece(fault *why, polya_puzzle *puzzle, const piece_spec *piece);

/* The first shape that has these cells, and no colours; or the number of shapes. */
polya_status puzzle_find_shape(fault *why, uint32_t *shape, const polya_puzzle *puzzle,
                               const cell_list *cells);

/* The next shape that is congruent to this one; or the number of shapes. */
uint32_t puzzle_next_twin(const polya_puzzle *puzzle, uint32_t shape);

polya_status puzzle_add_cell(fault *why, polya_puzzle *puzzle, figure_cell added);

/* The number of cells if it is not in the figure. */
uint32_t puzzle_find_cell(const polya_puzzle *puzzle, cell at);

/* Colours are from 1 to MAX_COLOR. */
static inline void puzzle_allow_color(polya_puzzle *puzzle, uint32_t piece_color,
                                      uint32_t cell_color)
{
    puzzle->color_rules[piece_color] |= UINT64_C(1) << cell_color;
}

/* No colour, on either side, always fits. */
static inline bool puzzle_color_fits(const polya_puzzle *puzzle, uint32_t piece_color,
                                     uint32_t cell_color)
{
    return piece_color == 0 || cell_color == 0 ||
           (puzzle->color_rules[piece_color] >> cell_color & 1);
}

/* Fixes a piece of the first shape with these cells that has one left. */
polya_status puzzle_place(fault *why, polya_puzzle *puzzle, const cell_list *cells);

/* The same for a given shape, which has these cells. */
polya_status puzzle_place_shape(fault *why, polya_puzzle *puzzle, const cell_list *cells,
                                uint32_t shape);

/* How many pieces of a shape are pre-placed. */
uint32_t puzzle_fixed_uses(const polya_puzzle *puzzle, uint32_t shape);

/* The first of a shape and its later twins that has a piece left; or the number of shapes. */
uint32_t puzzle_unused_twin(const polya_puzzle *puzzle, uint32_t shape);

uint32_t puzzle_count_optional_cells(const polya_puzzle *puzzle);
bool puzzle_has_optional_cell(const polya_puzzle *puzzle);

/* Refuses a figure whose volume the pieces cannot have. */
polya_status puzzle_check_volume(fault *why, const polya_puzzle *puzzle);

/* For a job's description. NULL when memory runs out. */
json_t *puzzle_to_json(const polya_puzzle *puzzle);
polya_status puzzle_from_json(polya_context *ctx, polya_puzzle **puzzle, const json_t *fields);

#endif
