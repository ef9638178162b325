/* Counts the solutions of 9x9 Sudokus. Each lane has a search of its own: a CPU's worker has a
 * vector of them, and a GPU's work-item is one. All lanes go through a round of eliminations
 * together (nines_rules.h), and then each that has come to rest guesses, goes back, or takes a new
 * puzzle. */
#include "nine_grids.h"

#include "lane_grids.h"
#include "sudoku_frame.h"

/* Leaves the search idle if there is nothing to go back to, and no position left. */
INLINE void go_back(grids *self, sudoku_frame *frame, sudoku_search *search, uint lane)
{
    if (has_open_branch(search)) {
        load_branch(self, lane, --search->top);
        return;
    }
    __global const uint *position = take_position(frame, search);
    if (position)
        load_position(self, lane, position);
}

/* Returns the set of lanes that are busy after it. */
INLINE uint run_round(grids *self, sudoku_frame *frame, sudoku_search *searches, uint busy)
{
    const round_result result = eliminate(self);
    const uint dead = busy & result.dead;
    const uint resting = busy & ~dead & result.resting;
    const uint solved = resting & result.filled;
    for (uint rest = resting & ~solved; rest; rest &= rest - 1)
        guess(self, first_of(rest), searches[first_of(rest)].top++);
    for (uint rest = solved; rest; rest &= rest - 1) {
        __global uchar *digits = count_solution(frame, &searches[first_of(rest)]);
        if (digits)
            write_digits(digits, self, first_of(rest));
    }
    for (uint rest = dead | solved; rest; rest &= rest - 1) {
        const uint lane = first_of(rest);
        go_back(self, frame, &searches[lane], lane);
        busy ^= searches[lane].is_busy ? 0 : 1U << lane;
    }
    return busy;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the frame writes them. */
__kernel void solve_nines(SUDOKU_PARAMETERS)
{
    sudoku_frame frame = SUDOKU_FRAME(NINE_CELLS);
    __global nines_worker *worker = work_state(&control->work, states, get_global_id(0));
    grids self;
    open_grids(&self, worker);
    sudoku_search searches[SEARCHES];
    uint busy = 0;
    for (uint lane = 0; lane < SEARCHES; lane++) {
        searches[lane] = worker->searches[lane];
        review_search(&frame, &searches[lane]);
        if (!searches[lane].is_busy)
            go_back(&self, &frame, &searches[lane], lane);
        busy |= searches[lane].is_busy << lane;
    }

    for (; busy && has_steps(&frame, true); frame.steps -= ROUND_STEPS)
        busy = run_round(&self, &frame, searches, busy);

    close_grids(&self);
    for (uint lane = 0; lane < SEARCHES; lane++) {
        const split_list made = pause_search(&frame, &searches[lane], true);
        ROLLED (i, made.count)
            write_branch(cells_of_split(&frame, made, i), &self, lane, made.first_depth + i);
        worker->searches[lane] = searches[lane];
    }
    sign_receipt(&control->receipt);
}
