/* Searches clue patterns for puzzles; see search_layout.h. Each lane has a task of its own. All
 * lanes go through a round of eliminations together, and then each guesses or goes back. Nearly all
 * positions have many solutions, so waiting for the eliminations to end would not pay. A lane whose
 * search is over waits for lane_steps.h to give it the next. */
#ifndef POLYA_KERNELS_SEARCH_PATTERN_SEARCH_H
#define POLYA_KERNELS_SEARCH_PATTERN_SEARCH_H

#include "sudoku/lane_grids.h"

#include "lane_steps.h"

/* A GPU's lanes take their steps only every few rounds, so that several take them together. */
#ifdef HAS_VECTOR_REGISTERS
enum { ROUNDS_TO_STEPS = 1, STEPS_AT_ONCE = 1024, ROUND_COST = 8 * SEARCHES };
#else
enum { ROUNDS_TO_STEPS = 4, STEPS_AT_ONCE = 16, ROUND_COST = 64 };
#endif

typedef SEARCH_WORKER(grids_worker, SEARCHES) search_worker;

INLINE lane_view view_of(__global const search_tables *tables, __global search_worker *worker,
                         const grids *self, uint set)
{
    return (lane_view){tables, &worker->lanes[first_of(set)], first_of(set), side_of(self)};
}

/* Returns false if the lane has nothing left to find there. */
INLINE bool go_deeper(grids *self, lane_view view)
{
    if (view.state->phase == TESTING_FILLING)
        return branch_on_pairs(self, view);
    follow_grid(self, view);
    return true;
}

/* Returns false if the search is over. */
INLINE bool go_back(grids *self, lane_view view)
{
    return view.state->phase == TESTING_FILLING ? return_to_pairs(self, view)
                                                : return_to_branch(self, view);
}

/* Returns whether the lane's search goes on. If not, further rounds leave the solution as it is. */
INLINE bool note_solution(const grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    switch (state->phase) {
    case TESTING_FILLING:
        count_pair(self, view);
        return true;
    case TESTING_PLACEMENT:
        state->phase = state->solution_count++ > 0 ? HAS_RIVAL : TESTING_PLACEMENT;
        return state->phase == TESTING_PLACEMENT;
    case TESTING_CLUE:
        state->is_needed = true;
        state->top = state->bottom;
        return false;
    default:
        state->phase = HAS_GRID;
        return false;
    }
}

/* Returns the lanes that go on searching. */
INLINE uint run_round(grids *self, __global const search_tables *tables,
                      __global search_worker *worker, uint searching)
{
    const round_result result = eliminate(self);
    const uint alive = searching & ~result.dead;
    uint ended = searching & result.dead;
    for (uint rest = alive & ~result.filled; rest; rest &= rest - 1)
        ended |= go_deeper(self, view_of(tables, worker, self, rest)) ? 0 : rest & -rest;
    for (uint rest = alive & result.filled & result.resting; rest; rest &= rest - 1) {
        const bool goes_on = note_solution(self, view_of(tables, worker, self, rest));
        ended |= goes_on ? rest & -rest : 0;
        searching ^= goes_on ? 0 : rest & -rest;
    }
    for (uint rest = ended; rest; rest &= rest - 1)
        searching ^= go_back(self, view_of(tables, worker, self, rest)) ? 0 : rest & -rest;
    return searching;
}

INLINE void search_patterns(pool *tasks, __global const search_tables *tables)
{
    __global search_worker *worker = (__global search_worker *)tasks->slot;
    grids self;
    open_grids(&self, &worker->lanes_grids);
    set_box(&self, tables->box_rows, tables->box_columns);
    uint searching = worker->searching;
    uint active = first_digits(SEARCHES); /* The others are done for this launch. */
    for (uint turn = 0; active && pool_draw_steps(tasks); turn++) {
        const uint waiting = turn % ROUNDS_TO_STEPS == 0 ? active & ~searching : 0;
        for (uint rest = waiting; rest; rest &= rest - 1) {
            const step_result result =
                advance(tasks, &self, view_of(tables, worker, &self, rest), STEPS_AT_ONCE);
            active ^= result == STEP_STOP ? rest & -rest : 0;
            searching |= result == STEP_SEARCH || result == STEP_RESUME ? rest & -rest : 0;
        }
        searching = run_round(&self, tables, worker, searching);
        tasks->steps -= ROUND_COST;
    }
    worker->searching = searching;
    close_grids(&self);
}

#endif
