/* Counts the solutions of Sudokus of any size to 25x25, by singles (singles_rules.h) and guesses.
 * Each team runs one search. Its first work-item decides on every move, and all carry it out.
 *
 * In a large grid one wrong guess can cost hours. So until its first solution, a search there
 * starts afresh ever more rarely, and guesses first in the units that have led to the most dead
 * ends. With no guess open, it probes: it tries every candidate once, and drops those that singles
 * refute. */
#include "singles_rules.h"
#include "sudoku_frame.h"

#ifdef HAS_VECTOR_REGISTERS
#define worker_number() get_global_id(0)
#else
#define worker_number() get_group_id(0)
#endif

enum { FIRST_PATIENCE = 64 };

/* What is done to the board, in this order. Each part may be 0. */
typedef struct {
    __global uchar *digits_to;
    __global uint *save_to;
    __global const uint *load_from;
    uint candidates, cell; /* The cell gets these. */
} move;

/* What the first work-item tells its team. */
typedef struct {
    move next;
    uint is_busy, is_probing;
    uint is_over; /* The launch ends after the move. */
    split_list splits;
} team_orders;

/* Only the first work-item changes the frame and the worker. */
typedef struct {
    sudoku_frame frame;
    sudoku_worker worker;
    uint side;
    TEAM_MEMORY sudoku_board *board;
    __global uint *grids; /* Those that follow the worker's state. */
} solver;

enum { PAUSED_GRID, UNPROBED_GRID, BLAME_GRID, FIRST_STACK_GRID };

static __global uint *grid_at(const solver *self, uint index)
{
    return self->grids + (size_t)index * self->frame.cell_count;
}

static move go_back(solver *self)
{
    sudoku_search *search = &self->worker.search;
    self->worker.quiet_probes = 0;
    if (has_open_branch(search))
        return (move){.load_from = grid_at(self, FIRST_STACK_GRID + --search->top)};
    __global const uint *position = take_position(&self->frame, search);
    const bool is_large = self->side >= LEAST_LARGE_SIDE;
    self->worker = (sudoku_worker){*search, .may_restart = is_large, .patience = FIRST_PATIENCE};
    for (uint unit = 0; position && unit < 3 * self->side; unit++)
        self->board->blame[unit] = 1;
    return (move){.load_from = position};
}

/* To start afresh, it puts the first guess back into the oldest position on the stack. */
static move leave_dead_end(solver *self)
{
    sudoku_worker *worker = &self->worker;
    if (++worker->dead_ends > worker->patience && worker->may_restart && worker->search.top > 0) {
        __global uint *oldest = grid_at(self, FIRST_STACK_GRID);
        oldest[worker->first_guess >> 5] |= 1U << (worker->first_guess & 31);
        worker->search.top = 1;
        worker->patience += worker->patience / 8;
        worker->dead_ends = 0;
    }
    return go_back(self);
}

static bool should_probe(const solver *self)
{
    const sudoku_worker *worker = &self->worker;
    const bool is_hard =
        worker->patience > FIRST_PATIENCE || worker->dead_ends > 16 * FIRST_PATIENCE;
    return self->side >= LEAST_LARGE_SIDE && is_hard && !has_open_branch(&worker->search) &&
           worker->quiet_probes < self->frame.cell_count;
}

/* Probes the next untried candidate, of this cell or a later one. The move has none if no probe is
 * due. `is_saved` tells that the board holds an earlier probe. */
static move next_probe(solver *self, bool is_saved)
{
    sudoku_worker *worker = &self->worker;
    __global uint *unprobed = grid_at(self, UNPROBED_GRID);
    while (worker->untried == 0 && should_probe(self)) {
        const uint cell = worker->probed_cell = (worker->probed_cell + 1) % self->frame.cell_count;
        const uint candidates = is_saved ? unprobed[cell] : self->board->cells[cell];
        worker->untried = has_several(candidates) ? candidates : 0;
        worker->quiet_probes++;
    }
    return (move){0, is_saved ? 0 : unprobed, is_saved ? unprobed : 0,
                  worker->untried & -worker->untried, worker->probed_cell};
}

static move end_probe(solver *self, bool is_refuted)
{
    sudoku_worker *worker = &self->worker;
    const uint tried = worker->untried & -worker->untried;
    worker->untried ^= tried;
    if (!is_refuted)
        return next_probe(self, true);
    worker->untried = worker->quiet_probes = 0;
    __global const uint *unprobed = grid_at(self, UNPROBED_GRID);
    return (move){0, 0, unprobed, unprobed[worker->probed_cell] ^ tried, worker->probed_cell};
}

/* The board is saved with the cell's other candidates, and then gets the least. */
static move guess(solver *self, uint cell)
{
    sudoku_worker *worker = &self->worker;
    const uint candidates = self->board->cells[cell];
    const uint tried = candidates & -candidates;
    self->board->cells[cell] = candidates ^ tried;
    worker->quiet_probes = 0;
    if (worker->search.top == 0)
        worker->first_guess = cell << 5 | lowest(tried);
    return (move){0, grid_at(self, FIRST_STACK_GRID + worker->search.top++), 0, tried, cell};
}

static move take_solution(solver *self)
{
    __global uchar *digits = count_solution(&self->frame, &self->worker.search);
    self->worker.may_restart = false;
    return (move){.digits_to = digits, .load_from = go_back(self).load_from};
}

/* Counts a dead end or a probe, and returns whether the puzzle has had too many. */
static bool add_setback(const solver *self)
{
    const uint most = self->frame.control->most_setbacks;
    return most > 0 &&
           atomic_inc(&self->frame.tallies[self->worker.search.puzzle].setbacks) >= most;
}

static move choose_move(solver *self)
{
    const sweep_result result = self->board->result;
    if (result == GRID_CHANGED)
        return (move){0};
    if ((result == GRID_DEAD || self->worker.untried != 0) && add_setback(self)) {
        end_search(&self->frame, &self->worker.search);
        return go_back(self);
    }
    if (self->worker.untried != 0)
        return end_probe(self, result == GRID_DEAD);
    if (result == GRID_DEAD)
        return leave_dead_end(self);
    const move probe = next_probe(self, false);
    if (probe.candidates != 0)
        return probe;
    const uint choice = self->board->choice;
    return choice == UINT_MAX ? take_solution(self) : guess(self, choice & CELL_MASK);
}

static move resume(solver *self)
{
    review_search(&self->frame, &self->worker.search);
    if (!self->worker.search.is_busy)
        return go_back(self);
    for (uint unit = 0; unit < 3 * self->side; unit++)
        self->board->blame[unit] = grid_at(self, BLAME_GRID)[unit];
    return (move){.load_from = grid_at(self, PAUSED_GRID)};
}

static void give_orders(solver *self, TEAM_MEMORY team_orders *orders, move next)
{
    sudoku_search *search = &self->worker.search;
    const bool may_split = !self->worker.may_restart;
    const bool is_over =
        !search->is_busy || !has_steps(&self->frame, may_split && has_open_branch(search));
    orders->next = next;
    orders->is_busy = search->is_busy;
    orders->is_probing = self->worker.untried != 0;
    orders->is_over = is_over;
    if (is_over)
        orders->splits = pause_search(&self->frame, search, may_split);
    self->board->result = GRID_AT_REST;
    self->board->choice = UINT_MAX;
}

/* Each work-item keeps to its own cells, so the parts need no barrier between them. */
static void make_move(const solver *self, move next)
{
    const uint count = self->frame.cell_count;
    TEAM_MEMORY uint *cells = self->board->cells;
    if (next.digits_to)
        FOR_EACH_SHARED (cell, count)
            next.digits_to[cell] = (uchar)(1 + lowest(cells[cell]));
    if (next.save_to)
        FOR_EACH_SHARED (cell, count)
            next.save_to[cell] = cells[cell];
    if (next.load_from)
        FOR_EACH_SHARED (cell, count)
            cells[cell] = next.load_from[cell];
    if (next.candidates != 0 && next.cell % team_size() == team_rank())
        cells[next.cell] = next.candidates;
}

static void save_board(const solver *self, split_list splits)
{
    make_move(self, (move){.save_to = grid_at(self, PAUSED_GRID)});
    FOR_EACH_SHARED (unit, 3 * self->side)
        grid_at(self, BLAME_GRID)[unit] = self->board->blame[unit];
    for (uint i = 0; i < splits.count; i++) {
        __global const uint *branch = grid_at(self, FIRST_STACK_GRID + splits.first_depth + i);
        FOR_EACH_SHARED (cell, self->frame.cell_count)
            cells_of_split(&self->frame, splits, i)[cell] = branch[cell];
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the frame writes them. */
__kernel void solve_sudoku(SUDOKU_PARAMETERS)
{
    TEAM_MEMORY sudoku_board board;
    TEAM_MEMORY team_orders orders;
    const uint side = control->box_rows * control->box_columns;
    __global sudoku_worker *state = work_state(&control->work, states, worker_number());
    solver self = {SUDOKU_FRAME(side * side), *state, side, &board, ARRAY_AFTER(uint, state)};
    lay_out_units(&board, control->box_rows, control->box_columns);
    if (team_rank() == 0)
        give_orders(&self, &orders, resume(&self));

    /* The only way out lies straight after a barrier, which PoCL needs in order to compile it. */
    for (;;) {
        team_barrier();
        make_move(&self, orders.next);
        team_barrier();
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Branch): the first has set it. */
        if (orders.is_over)
            break;
        self.frame.steps -= sweep_units(&board, side);
        team_barrier();
        if (board.result == GRID_CHANGED)
            sweep_cells(&board, side);
        else if (board.result == GRID_AT_REST && !orders.is_probing)
            choose_cell(&board, side);
        team_barrier();
        if (team_rank() == 0)
            give_orders(&self, &orders, choose_move(&self));
    }
    if (orders.is_busy)
        save_board(&self, orders.splits);
    if (team_rank() == 0)
        *state = self.worker;
    sign_receipt(&control->receipt);
}
