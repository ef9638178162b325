/* What the host and the Sudoku kernels exchange.
 *
 * A position is the number of its puzzle, and then each cell's candidates, with digit d as bit d
 * - 1. Searches outlast launches. When the queue of positions runs dry, busy searches split off the
 * largest branches that they have yet to try, and those splits are the next queue. */
#ifndef POLYA_KERNELS_SUDOKU_SUDOKU_LAYOUT_H
#define POLYA_KERNELS_SUDOKU_SUDOKU_LAYOUT_H

#include "common/portable.h"
#include "common/receipt_layout.h"

enum { SUDOKU_SPLITS = 3, NINE_CELLS = 81, NINE_LANES = 16 };

typedef struct {
    uint32_t box_rows, box_columns;
    uint32_t queued;
    uint32_t steps; /* That each worker may take. */
    uint32_t keeps_solutions;
    uint32_t state_stride;
} sudoku_request;

typedef struct {
    launch_receipt receipt;
    sudoku_request given;
    uint32_t taken; /* May overshoot. */
    uint32_t splits;
    uint32_t finished; /* Positions whose search has ended. */
    uint32_t busy;     /* Searches that go on. */
    uint32_t lanes;    /* The searches that a worker runs at once. */
} sudoku_batch;

/* The solutions of one puzzle in one launch. Its searches stop once `found` reaches `wanted`. */
typedef struct {
    uint32_t found, wanted;
} sudoku_tally;

/* The positions from `bottom` to `top` of its stack are still to be tried. Each guess fills a cell,
 * so `top` never passes the number of cells. */
typedef struct {
    uint32_t is_busy;
    uint32_t puzzle;
    uint32_t bottom, top;
} sudoku_search;

/* Of solve_nines.cl. */
typedef struct {
    uint16_t ALIGNED(32) cells[NINE_CELLS * NINE_LANES];
    uint16_t ALIGNED(32) sums[NINE_LANES]; /* Of all cells, after the last round. */
    sudoku_search searches[NINE_LANES];
    uint16_t stacks[NINE_LANES][NINE_CELLS][NINE_CELLS];
} nines_worker;

/* Of solve_sudoku.cl. The cells follow, a copy for trials, the units' blame in as much room, and
 * then the stack. */
typedef struct {
    sudoku_search search;
    uint32_t is_settled;
    uint32_t next_probe, quiet_probes;
    uint32_t may_restart, dead_ends, patience;
    uint32_t first_guess; /* Its cell, and then five bits for its digit. */
} sudoku_worker;

#endif
