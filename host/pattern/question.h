/* What a job asks about clue patterns, which are sets of a Sudoku grid's cells. A map is the number
 * of clues in each box, and a unit is a row, a column or a box.
 *
 * A description has the fields `bands`, `rows`, `stacks`, `columns` and `transpose`, which is true
 * only where transposition applies; and perhaps `by`, `clues` or `clue_range`, `map`, `valid`,
 * `no_full_unit` and `symmetry`. A range holds more than one number. */
#ifndef POLYA_PATTERN_QUESTION_H
#define POLYA_PATTERN_QUESTION_H

#include "group/grid_symmetry.h"

#include <jansson.h>
#include <polya/pattern.h>

enum { MAX_BOXES = MAX_BLOCKS * MAX_BLOCKS };

typedef struct {
    uint8_t of[MAX_BOXES];
} box_map;

/* Turns and reflections of the square, as bits. */
enum { HALF_TURN = 1, QUARTER_TURN = 2, DIAGONAL = 4, MIRROR = 8 };

typedef struct {
    grid_shape shape;
    polya_pattern_table table;
    bool has_clues, has_map;          /* A map implies its clues. */
    uint32_t least_clues, most_clues; /* Without `has_clues`, 0 and all cells. */
    box_map map;
    bool needs_validity, bars_full_units;
    uint32_t symmetry; /* Its generators. */
} pattern_question;

extern const char *const pattern_table_names[];

polya_status pattern_question_read(fault *why, pattern_question *asked, const json_t *description);

static inline bool pattern_question_fixes_clues(const pattern_question *asked)
{
    return asked->least_clues == asked->most_clues;
}

/* The generators of the symmetry of that name, if the grid can have it. */
polya_status pattern_symmetry_read(fault *why, uint32_t *symmetry, grid_shape shape,
                                   const char *name);

/* Whether it needs more than the cycle index. */
bool pattern_question_is_detailed(const pattern_question *asked);

/* Refuses a shape whose transposition does not keep its boxes. */
polya_status shape_check_boxes(fault *why, grid_shape shape);

bool shape_is_band(grid_shape shape);

static inline uint32_t shape_boxes(grid_shape shape)
{
    return shape.rows.blocks * shape.columns.blocks;
}

static inline uint32_t shape_box_cells(grid_shape shape)
{
    return shape.rows.lines_per_block * shape.columns.lines_per_block;
}

static inline uint32_t shape_box_of(grid_shape shape, uint32_t cell)
{
    const uint32_t width = line_count(shape.columns);
    return cell / width / shape.rows.lines_per_block * shape.columns.blocks +
           cell % width / shape.columns.lines_per_block;
}

/* A line with fewer cells than a box, such as a band's column, is no unit. */
static inline bool shape_has_units_across(grid_shape shape, line_structure crossed)
{
    return line_count(crossed) >= shape_box_cells(shape);
}

#endif
