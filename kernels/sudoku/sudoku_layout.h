/* What the host and the Sudoku kernels exchange.
 *
 * A position is the number of its puzzle, and then each cell's candidates, with digit d as bit d
 * - 1. Searches outlast launches. When the queue of positions runs out, the launch ends early, busy
 * searches split off the largest branches that they have yet to try, and those are the next queue.
 */
#ifndef POLYA_KERNELS_SUDOKU_SUDOKU_LAYOUT_H
#define POLYA_KERNELS_SUDOKU_SUDOKU_LAYOUT_H

#include "common/portable.h"
#include "common/receipt_layout.h"
#include "common/work_queue_layout.h"

enum {
    SUDOKU_SPLITS = 3, /* Of one search in one launch, at most. */
    NINE_CELLS = 81,
    MOST_SMALL_CELLS = 64,
    LEAST_LARGE_SIDE = 12,
    NINE_LANES = 16,   /* The searches of a CPU's worker in solve_nines.cl. All others have one. */
    PACKED_WORDS = 28, /* Of a 9x9 grid with three cells to a word, in whole uint4. */

    /* A round of eliminations in whole grids costs so many steps, and a sweep of a lone unit one.
     * So a worker finds at most one solution a step. */
    ROUND_STEPS = NINE_LANES
};

typedef struct {
    launch_receipt receipt;
    work_queue work; /* Its places hold positions. Each worker has one slice beyond the supply. */
    uint32_t box_rows, box_columns;
    uint32_t keeps_solutions;
    uint32_t most_setbacks; /* Of one puzzle, or 0 for any number. Only solve_sudoku.cl has them. */
    uint32_t splits;
    uint32_t busy; /* Searches that go on. */
} sudoku_control;

/* The solutions of one puzzle in one launch. Its searches stop once `found` reaches `wanted`.
 * They also give up once `setbacks`, its dead ends and probes in all launches, passes the most. */
typedef struct {
    uint32_t found, wanted;
    uint32_t setbacks;
} sudoku_tally;

/* The positions from `bottom` to `top` of its stack are still to be tried. Each guess fills a cell,
 * so `top` never passes the number of cells. */
typedef struct {
    uint32_t is_busy;
    uint32_t puzzle;
    uint32_t bottom, top;
} sudoku_search;

/* Of solve_nines.cl on a CPU; see nines_vector.h. */
typedef struct {
    uint16_t ALIGNED(32) cells[NINE_CELLS * NINE_LANES];
    uint16_t ALIGNED(32) sums[NINE_LANES]; /* Of all cells, after the last round. */
    sudoku_search searches[NINE_LANES];
    uint16_t stacks[NINE_LANES][NINE_CELLS][NINE_CELLS];
} vector_nines_worker;

/* The same on a GPU; see nines_packed.h. */
typedef struct {
    uint32_t ALIGNED(16) words[PACKED_WORDS];
    sudoku_search searches[1];
    uint32_t ALIGNED(16) stack[NINE_CELLS][PACKED_WORDS];
} packed_nines_worker;

/* The same for smaller grids; see small_grids.h. */
typedef struct {
    uint16_t cells[MOST_SMALL_CELLS];
    uint16_t stack[MOST_SMALL_CELLS][MOST_SMALL_CELLS];
} small_grid_worker;

/* Of solve_sudoku.cl. The cells follow, their copy from before a probe, the units' blame in as much
 * room, and then the stack. */
typedef struct {
    sudoku_search search;
    uint32_t probed_cell, quiet_probes;
    uint32_t untried; /* Of that cell's candidates. The least is being probed, if there is any. */
    uint32_t may_restart, dead_ends, patience;
    uint32_t first_guess; /* Its cell, and then five bits for its digit. */
} sudoku_worker;

#endif
