/* The grids of solve_nines.cl on a CPU: a vector for each cell, with a lane for each search. The
 * twin of this file is nines_packed.h. */
#ifndef POLYA_KERNELS_SUDOKU_NINES_VECTOR_H
#define POLYA_KERNELS_SUDOKU_NINES_VECTOR_H

#include "common/lanes.h"
#include "nines_rules.h"
#include "sudoku_layout.h"

#ifdef HAS_VECTOR_REGISTERS

enum { SEARCHES = NINE_LANES, FILLED_KEY = 0x8000, MANY_CANDIDATES_KEY = 0x2000 };

typedef vector_nines_worker nines_worker;

typedef struct {
    __global nines_worker *worker;
    union {
        digit_sets all;
        ushort of[SEARCHES];
    } keys; /* The least of each grid, after the last round. */
} grids;

static __global ushort *cell_in(const grids *self, uint lane, uint cell)
{
    return self->worker->cells + (size_t)cell * SEARCHES + lane;
}

static void open_grids(grids *self, __global nines_worker *worker)
{
    self->worker = worker;
}

static void close_grids(const grids *self)
{
    (void)self;
}

static void load_position(const grids *self, uint lane, __global const uint *position)
{
    self->worker->sums[lane] = 0;
    UNROLL (cell, NINE_CELLS)
        *cell_in(self, lane, cell) = (ushort)position[cell];
}

static void load_branch(const grids *self, uint lane, uint depth)
{
    __global const ushort *saved = self->worker->stacks[lane][depth];
    self->worker->sums[lane] = 0;
    UNROLL (cell, NINE_CELLS)
        *cell_in(self, lane, cell) = saved[cell];
}

static void load_clues(const grids *self, uint lane, __global const uchar *digits)
{
    self->worker->sums[lane] = 0;
    UNROLL (cell, NINE_CELLS)
        *cell_in(self, lane, cell) = (ushort)candidates_of_clue(digits[cell], 9);
}

static uint candidates_at(const grids *self, uint lane, uint cell)
{
    return *cell_in(self, lane, cell);
}

static void keep_candidates(const grids *self, uint lane, uint cell, uint kept)
{
    *cell_in(self, lane, cell) &= (ushort)kept;
}

static void save_branch(const grids *self, uint lane, uint depth)
{
    __global ushort *saved = self->worker->stacks[lane][depth];
    UNROLL (cell, NINE_CELLS)
        saved[cell] = *cell_in(self, lane, cell);
}

static uint saved_candidates(const grids *self, uint lane, uint depth, uint cell)
{
    return self->worker->stacks[lane][depth][cell];
}

/* Tries a cell's least candidate, and leaves the others as a branch on the stack. */
static void guess(const grids *self, uint lane, uint depth)
{
    save_branch(self, lane, depth);
    __global ushort *saved = self->worker->stacks[lane][depth];
    const uint chosen = self->keys.of[lane] % (1 << CELL_BITS);
    const ushort candidates = saved[chosen];
    saved[chosen] = candidates & (candidates - 1);
    *cell_in(self, lane, chosen) = candidates & -candidates;
}

static void write_branch(__global uint *position, const grids *self, uint lane, uint depth)
{
    for (uint cell = 0; cell < NINE_CELLS; cell++)
        position[cell] = self->worker->stacks[lane][depth][cell];
}

static void write_digits(__global uchar *digits, const grids *self, uint lane)
{
    for (uint cell = 0; cell < NINE_CELLS; cell++)
        digits[cell] = (uchar)(1 + lowest(*cell_in(self, lane, cell)));
}

/* Sweeps the bands, and then the stacks. Returns the digits that have a place in all. */
static digit_sets sweep_grid(__global digit_sets *cells)
{
    digit_sets placed = ALL_DIGITS;
    for (size_t band = 0; band < 3; band++)
        placed &= sweep_band(cells + 27 * band, 9, 3, 1);
    for (size_t stack = 0; stack < 3; stack++)
        placed &= sweep_band(cells + 3 * stack, 1, 27, 9);
    return placed;
}

typedef struct {
    ushort16 sum;   /* Of the cells: it falls with every elimination. */
    ushort16 least; /* Of the cells: 0 if one is empty. */
    ushort16 key;   /* The least. */
} survey;

static survey survey_grid(__global const digit_sets *cells)
{
    survey seen = {NO_DIGITS, ALL_DIGITS, (ushort16)(USHRT_MAX)};
    ushort16 columns[9];
    ushort16 rows[9];
    UNROLL (column, 9)
        columns[column] = 0;
    for (uint row = 0; row < 9; row++) {
        rows[row] = 0;
        UNROLL (column, 9) {
            const digit_sets cell = cells[9 * row + column];
            const ushort16 is_filled = where_empty(without_least(cell));
            rows[row] -= is_filled;
            columns[column] -= is_filled;
            seen.sum += cell;
            seen.least = min(seen.least, cell);
        }
    }
    for (uint row = 0; row < 9; row++) {
        const ushort16 of_row = (rows[row] << CELL_BITS) + (ushort)(9 * row);
        UNROLL (column, 9) {
            const digit_sets rest = without_least(cells[9 * row + column]);
            const ushort16 rank = (where_empty(rest) & (ushort)FILLED_KEY) |
                                  (~where_empty(without_least(rest)) & (ushort)MANY_CANDIDATES_KEY);
            seen.key =
                min(seen.key, rank + of_row + (columns[column] << CELL_BITS) + (ushort)column);
        }
    }
    return seen;
}

static round_result eliminate(grids *self)
{
    __global digit_sets *cells = (__global digit_sets *)self->worker->cells;
    __global ushort16 *sums = (__global ushort16 *)self->worker->sums;
    const digit_sets placed = sweep_grid(cells);
    const survey seen = survey_grid(cells);
    const round_result result = {
        lanes_where(placed != ALL_DIGITS) | lanes_where(seen.least == NO_DIGITS),
        lanes_where(seen.sum == *sums), lanes_where(seen.key >= (ushort16)(FILLED_KEY))};
    *sums = seen.sum;
    self->keys.all = seen.key;
    return result;
}

#endif
#endif
