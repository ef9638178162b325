/* One lane of a worker, with all that its steps need. */
#ifndef POLYA_KERNELS_SEARCH_LANE_VIEW_H
#define POLYA_KERNELS_SEARCH_LANE_VIEW_H

#include "search_layout.h"

/* What a lane's grid is searching for, or else the next step that it waits for. */
enum {
    NEEDS_TASK,

    NEEDS_FILLING,
    TESTING_FILLING,
    NEEDS_PUZZLE,

    COMPLETING_CROSS,
    HAS_GRID,
    NEEDS_PLACEMENT,
    TESTING_PLACEMENT,
    HAS_RIVAL,

    TESTING_CLUE,
    HAS_RECORD
};

/* What a step leaves the lane to do. */
typedef enum { STEP_AGAIN, STEP_SEARCH, STEP_RESUME, STEP_STOP } step_result;

typedef struct {
    __global const search_tables *tables;
    __global search_lane *state;
    uint lane, side;
} lane_view;

INLINE __global const pattern_tables *pattern_of(lane_view view)
{
    return TABLE_AT(pattern_tables, view.tables, patterns) + view.state->pattern;
}

#define PATTERN_TABLE(type, view, offset)                                                          \
    ((__global const type *)((__global const char *)(view).tables + pattern_of(view)->offset))

/* From 1 to `count`, with digit d as bit d - 1. */
INLINE uint first_digits(uint count)
{
    return (1U << count) - 1;
}

INLINE void clear_position(lane_view view)
{
    UNROLL (i, (NINE_CELLS + 3) / 4)
        ((__global uint *)view.state->position)[i] = 0;
}

/* Makes the first so many clues the position that the lane searches next. */
INLINE void place_clues(lane_view view, uint count)
{
    __global const uchar *cells = pattern_of(view)->cells;
    clear_position(view);
    ROLLED (clue, count)
        view.state->position[cells[clue]] = view.state->clues[clue];
}

#endif
