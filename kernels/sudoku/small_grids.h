/* One lane with a grid of up to 8x8 cells, which singles solve well enough; see lane_grids.h. */
#ifndef POLYA_KERNELS_SUDOKU_SMALL_GRIDS_H
#define POLYA_KERNELS_SUDOKU_SMALL_GRIDS_H

#include "common/bits.h"
#include "lane_round.h"
#include "sudoku_layout.h"

enum { SEARCHES = 1 };

typedef small_grid_worker grids_worker;

typedef struct {
    __global grids_worker *worker;
    uint box_rows, box_columns;
    uint side, cell_count;
    uint chosen; /* A cell with the fewest candidates but one, after the last round. */
} grids;

static void open_grids(grids *self, __global grids_worker *worker)
{
    self->worker = worker;
    self->chosen = 0;
}

static void set_box(grids *self, uint box_rows, uint box_columns)
{
    self->box_rows = box_rows;
    self->box_columns = box_columns;
    self->side = box_rows * box_columns;
    self->cell_count = self->side * self->side;
}

static void close_grids(const grids *self)
{
    (void)self;
}

static uint side_of(const grids *self)
{
    return self->side;
}

static void load_clues(const grids *self, uint lane, __global const uchar *digits)
{
    (void)lane;
    ROLLED (cell, self->cell_count)
        self->worker->cells[cell] = (ushort)candidates_of_clue(digits[cell], self->side);
}

static uint candidates_at(const grids *self, uint lane, uint cell)
{
    (void)lane;
    return self->worker->cells[cell];
}

static void keep_candidates(const grids *self, uint lane, uint cell, uint kept)
{
    (void)lane;
    self->worker->cells[cell] &= (ushort)kept;
}

static void save_branch(const grids *self, uint lane, uint depth)
{
    (void)lane;
    ROLLED (cell, self->cell_count)
        self->worker->stack[depth][cell] = self->worker->cells[cell];
}

static uint saved_candidates(const grids *self, uint lane, uint depth, uint cell)
{
    (void)lane;
    return self->worker->stack[depth][cell];
}

static void load_branch(const grids *self, uint lane, uint depth)
{
    (void)lane;
    ROLLED (cell, self->cell_count)
        self->worker->cells[cell] = self->worker->stack[depth][cell];
}

/* Tries a cell's least candidate, and leaves the others as a branch on the stack. */
static void guess(const grids *self, uint lane, uint depth)
{
    const uint candidates = candidates_at(self, lane, self->chosen);
    save_branch(self, lane, depth);
    self->worker->stack[depth][self->chosen] = (ushort)(candidates & (candidates - 1));
    keep_candidates(self, lane, self->chosen, candidates & -candidates);
}

static void write_digits(__global uchar *digits, const grids *self, uint lane)
{
    ROLLED (cell, self->cell_count)
        digits[cell] = (uchar)(1 + lowest(candidates_at(self, lane, cell)));
}

/* A row, column or box, as runs of cells. */
typedef struct {
    uint first;
    uint runs, run_length;
} small_unit;

#define FOR_EACH_CELL(cell, self, unit)                                                            \
    ROLLED (run_, (unit).runs)                                                                     \
        for (uint cell = (unit).first + run_ * (self)->side, end_ = (cell) + (unit).run_length;    \
             (cell) < end_; (cell)++)

/* Applies naked and hidden singles, and adds what it has found to `result`. */
static void sweep_small_unit(const grids *self, round_result *result, small_unit unit)
{
    __global ushort *cells = self->worker->cells;
    uint once = 0;
    uint twice = 0;
    uint placed = 0;
    FOR_EACH_CELL (cell, self, unit) {
        const uint single = has_several(cells[cell]) ? 0 : cells[cell];
        result->dead |= (placed & single) != 0 || cells[cell] == 0;
        placed |= single;
        twice |= once & cells[cell];
        once |= cells[cell];
    }
    result->dead |= once != (1U << self->side) - 1;
    FOR_EACH_CELL (cell, self, unit) {
        const uint before = cells[cell];
        const uint open = has_several(before) ? before & ~placed : before;
        const uint after = (open & ~twice) != 0 ? open & ~twice : open;
        result->resting &= after == before;
        cells[cell] = (ushort)after;
    }
}

static round_result eliminate(grids *self)
{
    const uint side = self->side;
    round_result result = {false, true, false};
    ROLLED (i, side) {
        const uint box_corner = i / self->box_rows * self->box_rows * side + //
                                i % self->box_rows * self->box_columns;
        sweep_small_unit(self, &result, (small_unit){i * side, 1, side});
        sweep_small_unit(self, &result, (small_unit){i, side, 1});
        sweep_small_unit(self, &result,
                         (small_unit){box_corner, self->box_rows, self->box_columns});
    }
    uint least_key = UINT_MAX;
    ROLLED (cell, self->cell_count) {
        const uint count = popcount(candidates_at(self, 0, cell));
        least_key = min(least_key, count > 1 ? count * MOST_SMALL_CELLS + cell : UINT_MAX);
    }
    self->chosen = least_key % MOST_SMALL_CELLS;
    result.filled = least_key == UINT_MAX;
    return result;
}

#endif
