/* Counts the solutions of 9x9 Sudokus. Each lane of a vector has a search of its own. All lanes go
 * through a round of eliminations together (nines_rules.h), and then each that has come to rest
 * guesses, goes back, or takes a new puzzle. */
#include "common/bits.h"
#include "common/lanes.h"
#include "nines_rules.h"
#include "sudoku_queue.h"

#ifdef HAS_VECTOR_REGISTERS
#define SET_OF(condition) lanes_where(condition)
#else
#define SET_OF(condition) ((uint)(condition))
#endif

typedef union {
    lanes all;
    ushort of[LANE_COUNT];
} lane_values;

static __global ushort *cell_in(__global nines_worker *self, uint lane, uint cell)
{
    return self->cells + (size_t)cell * LANE_COUNT + lane;
}

/* Returns whether the lane has a position to work on. */
static bool go_back(__global nines_worker *self, sudoku_queue *queue, uint lane)
{
    __global sudoku_search *search = &self->searches[lane];
    self->sums[lane] = 0;
    if (search->is_busy && search->top > search->bottom) {
        __global const ushort *saved = self->stacks[lane][--search->top];
        UNROLLED for (uint cell = 0; cell < NINE_CELLS; cell++) * cell_in(self, lane, cell) =
            saved[cell];
        return true;
    }
    __global const uint *position = take_position(queue, search);
    if (position) {
        UNROLLED for (uint cell = 0; cell < NINE_CELLS; cell++) * cell_in(self, lane, cell) =
            (ushort)position[cell];
    }
    return position != 0;
}

static void guess(__global nines_worker *self, uint lane, uint chosen)
{
    __global ushort *saved = self->stacks[lane][self->searches[lane].top++];
    UNROLLED for (uint cell = 0; cell < NINE_CELLS; cell++) saved[cell] =
        *cell_in(self, lane, cell);
    const ushort candidates = saved[chosen];
    saved[chosen] = candidates & (candidates - 1);
    *cell_in(self, lane, chosen) = candidates & -candidates;
}

static void take_solution(__global nines_worker *self, const sudoku_queue *queue, uint lane)
{
    __global uchar *digits = count_solution(queue, &self->searches[lane]);
    for (uint cell = 0; digits && cell < NINE_CELLS; cell++)
        digits[cell] = (uchar)(1 + lowest(*cell_in(self, lane, cell)));
}

/* Returns the set of lanes that are busy after it. */
static uint run_round(__global nines_worker *self, sudoku_queue *queue, uint busy)
{
    __global lanes *cells = (__global lanes *)self->cells;
    __global lanes *sums = (__global lanes *)self->sums;
    const lanes placed = sweep_grid(cells);
    const survey seen = survey_grid(cells);
    const uint dead = busy & (SET_OF(placed != ALL_DIGITS) | SET_OF(seen.least == NONE));
    const uint resting = busy & ~dead & SET_OF(seen.sum == *sums);
    const uint solved = resting & SET_OF(seen.key >= (lanes)(SOLVED_KEY));
    const lane_values keys = {seen.key};
    *sums = seen.sum;
    for (uint rest = resting & ~solved; rest; rest &= rest - 1)
        guess(self, lowest(rest), keys.of[lowest(rest)] % (1 << CELL_BITS));
    for (uint rest = solved; rest; rest &= rest - 1)
        take_solution(self, queue, lowest(rest));
    for (uint rest = dead | solved; rest; rest &= rest - 1)
        busy ^= go_back(self, queue, lowest(rest)) ? 0 : rest & -rest;
    return busy;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the queue writes them. */
__kernel void solve_nines(SUDOKU_PARAMETERS)
{
    sudoku_queue queue = SUDOKU_QUEUE(NINE_CELLS);
    __global nines_worker *self =
        (__global nines_worker *)(states + get_global_id(0) * queue.given.state_stride);
    uint busy = 0;
    for (uint lane = 0; lane < LANE_COUNT; lane++) {
        review_search(&queue, &self->searches[lane]);
        busy |= (uint)(self->searches[lane].is_busy || go_back(self, &queue, lane)) << lane;
    }
    for (uint round = 0; round < queue.given.steps && busy; round++)
        busy = run_round(self, &queue, busy);

    atomic_max(&batch->lanes, LANE_COUNT);
    for (uint lane = 0; lane < LANE_COUNT; lane++) {
        __global sudoku_search *search = &self->searches[lane];
        for (uint left = count_splits(&queue, search); left > 0; left--, search->bottom++) {
            __global uint *split = new_split(&queue, search);
            for (uint cell = 0; cell < NINE_CELLS; cell++)
                split[cell] = self->stacks[lane][search->bottom][cell];
        }
    }
    close_queue(&queue);
}
