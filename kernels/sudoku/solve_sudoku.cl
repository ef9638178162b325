/* Counts the solutions of Sudokus of any size to 25x25, by singles and guesses.
 *
 * In a large grid one wrong guess can cost hours. So until its first solution, a search there
 * starts afresh ever more rarely, and guesses first in the units that have led to the most dead
 * ends. With no guess open, it tries every candidate once, and drops those that singles refute. */
#include "common/bits.h"
#include "sudoku_queue.h"

enum { LEAST_LARGE_SIDE = 12, FIRST_PATIENCE = 64, MOST_BLAME = 1 << 24 };

typedef enum { GRID_DEAD, GRID_CHANGED, GRID_AT_REST } sweep_result;

typedef struct {
    uint box_rows, box_columns, side, cell_count;
    __global sudoku_worker *worker;
    __global uint *cells, *trial, *blame, *stack;
} solver;

/* A unit is some runs of cells: a row has one, a column one of each row, and a box a few. */
static sweep_result sweep_unit(const solver *self, __global uint *first, uint runs, uint run_length)
{
    uint once = 0;
    uint twice = 0;
    uint filled = 0;
    uint clashes = 0;
    for (uint run = 0; run < runs; run++) {
        for (uint i = 0; i < run_length; i++) {
            const uint cell = first[run * self->side + i];
            const uint single = has_several(cell) ? 0 : cell;
            clashes |= (filled & single) | (cell == 0);
            filled |= single;
            twice |= once & cell;
            once |= cell;
        }
    }
    if (clashes || popcount(once) != self->side)
        return GRID_DEAD;
    if (twice == (twice & ~filled) && (once & ~twice) == filled)
        return GRID_AT_REST;
    for (uint run = 0; run < runs; run++) {
        for (uint i = 0; i < run_length; i++) {
            const uint cell = first[run * self->side + i];
            const uint hidden = cell & ~twice;
            first[run * self->side + i] = has_several(hidden) ? 0
                                          : hidden            ? hidden
                                          : has_several(cell) ? cell & ~filled
                                                              : cell;
        }
    }
    return GRID_CHANGED;
}

/* Applies naked and hidden singles to the end. Returns false at a contradiction. */
static bool propagate(const solver *self, __global uint *cells, int *steps)
{
    const uint side = self->side;
    for (uint unit = 0, quiet = 0; quiet < 3 * side; unit = unit + 1 < 3 * side ? unit + 1 : 0) {
        const uint number = unit / 3;
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a box has at least two rows. */
        const uint box = number / self->box_rows * self->box_rows * side +
                         number % self->box_rows * self->box_columns;
        const uint start = unit % 3 == 0 ? number * side : unit % 3 == 1 ? number : box;
        const uint runs = unit % 3 == 0 ? 1 : unit % 3 == 1 ? side : self->box_rows;
        const uint run_length = unit % 3 == 0 ? side : unit % 3 == 1 ? 1 : self->box_columns;
        const sweep_result result = sweep_unit(self, cells + start, runs, run_length);
        --*steps;
        if (result == GRID_DEAD) {
            self->blame[unit] = min(self->blame[unit] + 1, (uint)MOST_BLAME);
            return false;
        }
        quiet = result == GRID_AT_REST ? quiet + 1 : 0;
    }
    return true;
}

static void copy_cells(const solver *self, __global uint *to, __global const uint *from)
{
    for (uint cell = 0; cell < self->cell_count; cell++)
        to[cell] = from[cell];
}

static void go_back(const solver *self, sudoku_queue *queue)
{
    __global sudoku_search *search = &self->worker->search;
    const bool has_more = search->is_busy && search->top > search->bottom;
    __global const uint *position = has_more
                                        ? self->stack + (size_t)--search->top * self->cell_count
                                        : take_position(queue, search);
    if (position)
        copy_cells(self, self->cells, position);
    self->worker->is_settled = false;
    if (!has_more) {
        *self->worker = (sudoku_worker){*search, .may_restart = self->side >= LEAST_LARGE_SIDE,
                                        .patience = FIRST_PATIENCE};
        for (uint unit = 0; unit < 3 * self->side; unit++)
            self->blame[unit] = 1;
    }
}

/* To start afresh, it puts the first guess back into the oldest position on the stack. */
static void leave_dead_end(const solver *self, sudoku_queue *queue)
{
    __global sudoku_worker *worker = self->worker;
    if (++worker->dead_ends > worker->patience && worker->may_restart && worker->search.top > 0) {
        self->stack[worker->first_guess >> 5] |= 1U << (worker->first_guess & 31);
        worker->search.top = 1;
        worker->patience += worker->patience / 8;
        worker->dead_ends = 0;
    }
    go_back(self, queue);
}

static bool should_probe(const solver *self)
{
    __global const sudoku_worker *worker = self->worker;
    const bool is_hard =
        worker->patience > FIRST_PATIENCE || worker->dead_ends > 16 * FIRST_PATIENCE;
    return self->side >= LEAST_LARGE_SIDE && is_hard &&
           worker->search.top == worker->search.bottom && worker->quiet_probes < self->cell_count;
}

static void probe_next_cell(const solver *self, int *steps)
{
    __global sudoku_worker *worker = self->worker;
    const uint cell = worker->next_probe = (worker->next_probe + 1) % self->cell_count;
    const uint candidates = self->cells[cell];
    worker->quiet_probes++;
    for (uint rest = has_several(candidates) ? candidates : 0; rest && worker->is_settled;
         rest &= rest - 1) {
        copy_cells(self, self->trial, self->cells);
        self->trial[cell] = rest & -rest;
        worker->is_settled = propagate(self, self->trial, steps);
        self->cells[cell] ^= worker->is_settled ? 0 : rest & -rest;
    }
}

/* The open cell with the fewest candidates for its units' blame; or UINT_MAX. */
static uint choose_cell(const solver *self)
{
    uint best = UINT_MAX;
    ulong best_count = 1;
    ulong best_blame = 0;
    for (uint cell = 0; cell < self->cell_count; cell++) {
        if (!has_several(self->cells[cell]))
            continue;
        const uint row = cell / self->side;
        const uint column = cell % self->side;
        const uint box = row / self->box_rows * self->box_rows + column / self->box_columns;
        const uint blame = self->side >= LEAST_LARGE_SIDE
                               ? self->blame[(size_t)3 * row] + self->blame[3 * column + 1] +
                                     self->blame[3 * box + 2]
                               : 1;
        const uint count = popcount(self->cells[cell]) - 1;
        if (count * best_blame < best_count * blame) {
            best = cell;
            best_count = count;
            best_blame = blame;
        }
    }
    return best;
}

static void guess_or_count(const solver *self, sudoku_queue *queue)
{
    const uint chosen = choose_cell(self);
    if (chosen == UINT_MAX) {
        __global uchar *digits = count_solution(queue, &self->worker->search);
        for (uint cell = 0; digits && cell < self->cell_count; cell++)
            digits[cell] = (uchar)(1 + lowest(self->cells[cell]));
        self->worker->may_restart = false;
        go_back(self, queue);
        return;
    }
    __global uint *saved = self->stack + (size_t)self->worker->search.top++ * self->cell_count;
    copy_cells(self, saved, self->cells);
    if (saved == self->stack)
        self->worker->first_guess = chosen << 5 | lowest(saved[chosen]);
    saved[chosen] &= saved[chosen] - 1;
    self->cells[chosen] ^= saved[chosen];
    self->worker->is_settled = false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the queue writes them. */
__kernel void solve_sudoku(SUDOKU_PARAMETERS)
{
    const uint side = batch->given.box_rows * batch->given.box_columns;
    sudoku_queue queue = SUDOKU_QUEUE(side * side);
    __global sudoku_worker *worker =
        (__global sudoku_worker *)(states + get_global_id(0) * queue.given.state_stride);
    __global uint *cells = ARRAY_AFTER(uint, worker);
    const solver self = {queue.given.box_rows,
                         queue.given.box_columns,
                         side,
                         queue.cells,
                         worker,
                         cells,
                         cells + queue.cells,
                         cells + 2 * (size_t)queue.cells,
                         cells + 3 * (size_t)queue.cells};
    review_search(&queue, &worker->search);
    if (!worker->search.is_busy)
        go_back(&self, &queue);
    /* A step of the other kernel takes as long as a few units. */
    for (int steps = 16 * (int)queue.given.steps; steps > 0 && worker->search.is_busy; steps--) {
        if (!worker->is_settled) {
            worker->quiet_probes = 0;
            worker->is_settled = propagate(&self, cells, &steps);
            if (!worker->is_settled)
                leave_dead_end(&self, &queue);
        } else if (should_probe(&self)) {
            probe_next_cell(&self, &steps);
        } else {
            guess_or_count(&self, &queue);
        }
    }
    atomic_max(&batch->lanes, 1);
    for (uint left = count_splits(&queue, &worker->search); left > 0 && !worker->may_restart;
         left--)
        copy_cells(&self, new_split(&queue, &worker->search),
                   self.stack + (size_t)worker->search.bottom++ * queue.cells);
    close_queue(&queue);
}
