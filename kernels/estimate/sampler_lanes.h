/* Runs a sampler in each lane of sudoku/lane_grids.h. All lanes go through a round of eliminations
 * together. Then each that has come to rest guesses, goes back, or answers its sampler's question
 * and gets the next. No answer that reaches a value depends on the order of the guesses. */
#ifndef POLYA_KERNELS_ESTIMATE_SAMPLER_LANES_H
#define POLYA_KERNELS_ESTIMATE_SAMPLER_LANES_H

#include "common/task_pool.h"
#include "deletion_sampler.h"
#include "filling_sampler.h"
#include "sudoku/lane_grids.h"

typedef struct {
    pool tasks;
    __global const minimal_tables *tables;
    lane_state lanes;
    bool has_run_out;
} sampler_frame;

INLINE bool take_task(sampler_frame *frame, lane_state lane)
{
    frame->tasks.slot = &lane->slot;
    frame->has_run_out = frame->has_run_out || !pool_take(&frame->tasks);
    if (frame->has_run_out)
        return false;
    lane->random =
        random_stream(frame->tables->seed, frame->tables->first_task + lane->slot.task.unit);
    return true;
}

INLINE void finish_task(sampler_frame *frame, lane_state lane)
{
    /* Row 0 comes last, and gathers the others. */
    for (uint row = MOST_MINIMAL_CLUES + 1; row-- > 0;) {
        const ulong value = lane->values[row];
        if (value == 0)
            continue;
        lane->values[0] = add_sat(lane->values[0], value);
        lane->values[row] = 0;
        pool_add(&frame->tasks, TOTALS_A_ROW * row + VALUE_TOTAL, value, 0);
        pool_add(&frame->tasks, TOTALS_A_ROW * row + LOW_SQUARE_TOTAL, value * value, 0);
        pool_add(&frame->tasks, TOTALS_A_ROW * row + HIGH_SQUARE_TOTAL, mul_hi(value, value), 0);
    }
    frame->tasks.slot = &lane->slot;
    pool_finish(&frame->tasks);
}

/* Gives the sampler its answer, if the lane is busy. Returns false if no task is left to ask.
 * Inlined, it would make Intel's GPUs spill registers. */
static __attribute__((noinline)) bool find_question(sampler_frame *frame, lane_state lane,
                                                    uint answer)
{
    for (;;) {
        const bool is_new = !lane->slot.is_busy;
        if (is_new && !take_task(frame, lane))
            return false;
        if (frame->tables->has_pattern ? sample_fillings(lane, frame->tables, is_new, answer)
                                       : sample_deletions(lane, frame->tables, is_new, answer))
            return true;
        finish_task(frame, lane);
    }
}

INLINE void load_question(grids *self, uint number, lane_state lane)
{
    write_puzzle(lane);
    load_clues(self, number, lane->puzzle.digits);
    if (lane->question == ASK_IF_NEEDED)
        keep_candidates(self, number, lane->cell, ~(1U << (lane->grid.digits[lane->cell] - 1)));
    lane->solutions = 0;
    lane->depth = 0;
}

/* Returns the lanes whose questions are answered. The answer is in `solutions`. */
INLINE uint run_round(grids *self, const sampler_frame *frame, uint busy)
{
    const round_result result = eliminate(self);
    uint answered = 0;
    for (uint rest = busy & (result.dead | result.resting); rest; rest &= rest - 1) {
        const uint number = first_of(rest);
        lane_state lane = frame->lanes + number;
        const bool is_alive = !(result.dead >> number & 1);
        if (lane->question == ASK_CANDIDATES) {
            lane->solutions = is_alive ? candidates_at(self, number, lane->cell) : 0;
            answered |= 1U << number;
        } else if (is_alive && !(result.filled >> number & 1)) {
            guess(self, number, lane->depth++);
        } else {
            lane->solutions += is_alive;
            if (lane->depth > 0 && lane->solutions < lane->question)
                load_branch(self, number, --lane->depth);
            else
                answered |= 1U << number;
        }
    }
    return answered;
}

INLINE void run_samplers(pool tasks, __global const minimal_tables *tables)
{
    /* The pool takes the start of a worker's state for its slot, but here each lane has one. */
    __global grids_worker *worker = (__global grids_worker *)tasks.slot;
    sampler_frame frame = {tasks, tables, ARRAY_AFTER(sampler_lane, worker), false};
    grids self;
    open_grids(&self, worker);
    set_box(&self, tables->box_rows, tables->box_columns);
    uint busy = (1U << SEARCHES) - 1;
    uint idle = 0; /* They try for a task in place of the first round. */
    for (uint number = 0; number < SEARCHES; number++)
        idle |= frame.lanes[number].slot.is_busy ? 0 : 1U << number;
    while (busy && pool_draw_steps(&frame.tasks)) {
        frame.tasks.steps -= ROUND_STEPS;
        for (uint rest = idle ? idle : run_round(&self, &frame, busy); rest; rest &= rest - 1) {
            const uint number = first_of(rest);
            lane_state lane = frame.lanes + number;
            if (find_question(&frame, lane, lane->solutions))
                load_question(&self, number, lane);
            else
                busy ^= 1U << number;
        }
        idle = 0;
    }
    close_grids(&self);
}

#endif
