/* What a lane does between two searches of its grid, in short steps: it takes a task, gets its next
 * filling, and for each puzzle among those tests the clues and writes a record. */
#ifndef POLYA_KERNELS_SEARCH_LANE_STEPS_H
#define POLYA_KERNELS_SEARCH_LANE_STEPS_H

#include "common/task_pool.h"
#include "cross_walk.h"
#include "filling_walk.h"
#include "open_clues.h"

static uint pattern_of_unit(__global const search_tables *tables, ulong unit)
{
    __global const pattern_tables *patterns = TABLE_AT(pattern_tables, tables, patterns);
    uint first = 0;
    for (uint count = tables->pattern_count; count > 1; count -= count / 2)
        first += patterns[first + count / 2].first_unit <= unit ? count / 2 : 0;
    return first;
}

static step_result take_task(pool *tasks, lane_view view)
{
    __global search_lane *state = view.state;
    if (!pool_take(tasks))
        return STEP_STOP;
    state->pattern = pattern_of_unit(view.tables, state->slot.task.unit);
    __global const pattern_tables *pattern = pattern_of(view);
    const ulong number = state->slot.task.unit - pattern->first_unit;
    UNROLL (i, OPEN_CLUES)
        state->open_cells[i] = pattern->cells[pattern->clue_count - OPEN_CLUES + i];
    state->bottom = 0;
    state->top = 0;
    if (pattern->root_count > 0) {
        start_cross(view, number);
        state->phase = COMPLETING_CROSS;
        return STEP_SEARCH;
    }
    if (start_fillings(view, number))
        state->phase = NEEDS_FILLING;
    else
        pool_finish(tasks);
    return STEP_AGAIN;
}

static step_result finish_task(pool *tasks, lane_view view)
{
    pool_finish(tasks);
    view.state->phase = NEEDS_TASK;
    return STEP_AGAIN;
}

static step_result next_filling(pool *tasks, lane_view view)
{
    if (!has_fillings_left(view))
        return finish_task(tasks, view);
    if (!walk_fillings(view, &tasks->steps))
        return STEP_AGAIN;
    const uint known = pattern_of(view)->clue_count - OPEN_CLUES;
    place_clues(view, known);
    start_pairs(view, view.state->digits_before[known]);
    view.state->phase = TESTING_FILLING;
    return STEP_SEARCH;
}

static step_result next_placement(lane_view view)
{
    if (take_placement(view)) {
        view.state->phase = TESTING_PLACEMENT;
        return STEP_SEARCH;
    }
    view.state->phase = COMPLETING_CROSS;
    view.state->bottom = 0;
    return STEP_RESUME;
}

/* A clue is needed if there is a solution with another digit in its place. */
static step_result test_clue(lane_view view, uint clue)
{
    __global search_lane *state = view.state;
    place_clues(view, pattern_of(view)->clue_count);
    state->position[pattern_of(view)->cells[clue]] = 0;
    state->tested_clue = clue;
    state->is_needed = false;
    state->phase = TESTING_CLUE;
    return STEP_SEARCH;
}

static step_result next_puzzle(lane_view view)
{
    __global search_lane *state = view.state;
    uint first = 0;
    while (first < view.side && state->unique[first] == 0)
        first++;
    if (first == view.side) {
        state->phase = NEEDS_FILLING;
        return STEP_AGAIN;
    }
    __global uchar *open_clues = state->clues + pattern_of(view)->clue_count - OPEN_CLUES;
    open_clues[0] = (uchar)(1 + first);
    open_clues[1] = (uchar)(1 + lowest(state->unique[first]));
    state->unique[first] &= state->unique[first] - 1;
    return test_clue(view, 0);
}

static step_result end_filling_test(lane_view view)
{
    __global search_lane *state = view.state;
    uint any = 0;
    ROLLED (first, MOST_SIDE) {
        state->unique[first] = state->solved[first] & ~state->ruled_out[first];
        any |= state->unique[first];
    }
    state->phase = any ? NEEDS_PUZZLE : NEEDS_FILLING;
    return STEP_AGAIN;
}

static step_result end_clue_test(lane_view view)
{
    __global search_lane *state = view.state;
    if (state->is_needed && state->tested_clue + 1 < pattern_of(view)->clue_count)
        return test_clue(view, state->tested_clue + 1);
    state->phase = HAS_RECORD;
    return STEP_AGAIN;
}

static step_result write_record(const pool *tasks, lane_view view)
{
    __global search_lane *state = view.state;
    __global puzzle_record *record = (__global puzzle_record *)pool_new_record(tasks);
    if (!record) {
        work_end_launch(&tasks->control->work);
        return STEP_STOP;
    }
    record->task_low = (uint)state->slot.task.number;
    record->task_high = (uint)(state->slot.task.number >> 32);
    record->pattern = state->pattern;
    record->weight = state->weight;
    record->is_minimal = state->is_needed;
    ROLLED (clue, MOST_CLUES)
        record->clues[clue] = state->clues[clue];
    state->phase = pattern_of(view)->root_count > 0 ? NEEDS_PLACEMENT : NEEDS_PUZZLE;
    return STEP_AGAIN;
}

/* In a phase of searching, that search is over. */
static step_result take_step(pool *tasks, lane_view view)
{
    tasks->steps--;
    switch (view.state->phase) {
    case NEEDS_TASK:
        return take_task(tasks, view);
    case NEEDS_FILLING:
        return next_filling(tasks, view);
    case TESTING_FILLING:
        return end_filling_test(view);
    case NEEDS_PUZZLE:
        return next_puzzle(view);
    case NEEDS_PLACEMENT:
        return next_placement(view);
    case TESTING_PLACEMENT: /* It has found no rival. */
        return test_clue(view, 0);
    case TESTING_CLUE:
        return end_clue_test(view);
    case HAS_RECORD:
        return write_record(tasks, view);
    default:
        return finish_task(tasks, view);
    }
}

INLINE void start_search(grids *self, lane_view view)
{
    __global search_lane *state = view.state;
    load_clues(self, view.lane, state->position);
    state->next_corner = state->phase == TESTING_PLACEMENT ? 0 : MOST_CORNERS;
    if (state->phase == TESTING_CLUE)
        keep_candidates(self, view.lane, pattern_of(view)->cells[state->tested_clue],
                        ~(1U << (state->clues[state->tested_clue] - 1)));
}

/* Takes up to so many steps, and returns the last one's result. */
INLINE step_result advance(pool *tasks, grids *self, lane_view view, uint most_steps)
{
    __global search_lane *state = view.state;
    tasks->slot = &state->slot;
    if (state->phase == HAS_GRID || state->phase == HAS_RIVAL)
        take_solution(self, view);
    step_result result = STEP_AGAIN;
    for (uint i = 0; result == STEP_AGAIN && i < most_steps; i++)
        result = take_step(tasks, view);
    if (result == STEP_SEARCH)
        start_search(self, view);
    return result == STEP_RESUME && !return_to_branch(self, view) ? STEP_AGAIN : result;
}

#endif
