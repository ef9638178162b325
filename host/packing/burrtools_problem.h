/* A puzzle restated in BurrTools' terms, so that its assemblies are the puzzle's packings. The
 * format lacks three of a puzzle's rules, and colours stand in for them:
 *
 * - Pieces that do not flip: each cell, of the figure and of the pieces, gets a lid in a second
 *   layer. Lids lie on lids, and other cells on other cells.
 * - Pre-placed pieces: each has a pin, a colour that lies only on itself. Pieces share a pin if
 * they are connected and do not touch, since each then fills one region of that colour in one way.
 * - A least number of holes: every cell must be filled, and a filler of one cell, which lies only
 *   on the optional ones, stands for a hole. */
#ifndef POLYA_PACKING_BURRTOOLS_PROBLEM_H
#define POLYA_PACKING_BURRTOOLS_PROBLEM_H

#include "packing/puzzle.h"

enum { MAX_PARTS = POLYA_MAX_PIECE_SHAPES + POLYA_MAX_FIGURE_CELLS + 1 };

/* What a colour of the file stands for. */
typedef struct {
    uint32_t color; /* The puzzle's. */
    uint32_t pin;   /* From 1; or 0. */
    bool is_hole, is_lid;
} color_role;

/* BurrTools' word for a shape in a problem, with its range of copies. */
typedef struct {
    piece_form form; /* As it was drawn. The puzzle owns it. */
    uint32_t shape;  /* The puzzle's; for the filler, the number of shapes. */
    color_role role; /* Of each cell, but for its colour. */
    uint32_t least, most;
} burrtools_part;

typedef struct {
    const polya_puzzle *puzzle;
    bool has_lids, has_filler;
    bool limits_holes;                         /* To the puzzle's most_holes. */
    uint32_t pins[POLYA_MAX_FIGURE_CELLS + 1]; /* By pre-placed piece; the first is 0. */
    burrtools_part parts[MAX_PARTS];           /* The filler is the last. */
    uint32_t part_count;
    color_role palette[MAX_COLOR + 1]; /* From 1. */
    uint32_t palette_size;
} burrtools_problem;

/* `problem` starts as zeros, and the puzzle must outlive it. It fails if there is no piece, or the
 * colours run out. */
polya_status burrtools_problem_make(fault *why, burrtools_problem *problem,
                                    const polya_puzzle *puzzle);

/* The number of parts if there is none. */
uint32_t burrtools_find_part(const burrtools_problem *problem, uint32_t shape, uint32_t pin);

/* These give the number of a colour in the file, or 0 for none. */
uint32_t burrtools_figure_color(const burrtools_problem *problem, figure_cell of);
uint32_t burrtools_part_color(const burrtools_problem *problem, const burrtools_part *part,
                              piece_cell of);
uint32_t burrtools_lid_color(const burrtools_problem *problem);

/* For two colours of the file. */
bool burrtools_color_fits(const burrtools_problem *problem, uint32_t piece_color,
                          uint32_t cell_color);

#endif
