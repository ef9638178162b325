/* Runs an attempt in each lane of sudoku/lane_grids.h. All lanes go through a round of eliminations
 * together. Then each guesses, goes back, or passes its answer to attempt.h and gets the next
 * question. Attempts outlast launches. */
#ifndef POLYA_KERNELS_GENERATE_ATTEMPT_LANES_H
#define POLYA_KERNELS_GENERATE_ATTEMPT_LANES_H

#include "attempt.h"
#include "common/receipt.h"
#include "common/work_queue.h"
#include "grid_filling.h"

#define GENERATE_PARAMETERS                                                                        \
    volatile __global generate_control *control, REQUEST request,                                  \
        __global attempt_record *restrict records, __global uchar *restrict states

typedef struct {
    volatile __global generate_control *control;
    __global const puzzle_request *request;
    __global attempt_record *records;
    __global uchar *states;
} generator;

INLINE __global grids_worker *own_state(const generator *shared)
{
    return work_state(&shared->control->work, shared->states, get_global_id(0));
}

/* Those of this worker's lanes. They are looked up anew at each use, or a GPU's compiler would keep
 * the address of every field in registers. */
INLINE __global attempt *own_attempts(const generator *shared)
{
    return ARRAY_AFTER(attempt, own_state(shared));
}

/* Asks for a solution of the empty grid, or leaves the lane idle if no attempt is left. */
static void take_attempt(const generator *shared, __global attempt *self)
{
    uint place = 0;
    self->phase = work_take(&shared->control->work, &place, 1) ? FILLING : IDLE;
    if (self->phase == IDLE)
        return;
    const ulong first_number =
        upsample(shared->control->first_number[1], shared->control->first_number[0]);
    self->random = random_stream(shared->request->seed, first_number + place);
    self->place = place;
    self->cell = self->barred_digit = 0;
    self->limit = 1;
    ROLLED (cell, shared->request->cells) {
        self->trial.digits[cell] = 0;
        self->trial.is_core[cell] = shared->records[place].digits[cell];
    }
}

static void end_attempt(const generator *shared, __global const attempt *self, uint outcome)
{
    __global attempt_record *record = &shared->records[self->place];
    ROLLED (cell, shared->request->cells)
        record->digits[cell] = self->trial.digits[cell];
    record->outcome = (uchar)outcome;
    work_finish(&shared->control->work, 1);
}

/* For a lane that has its answer, or is idle. Returns false if it is idle now. */
INLINE bool start_search(grids *self, const generator *shared, uint lane)
{
    __global attempt *own = &own_attempts(shared)[lane];
    const uint outcome = own->phase == IDLE ? ATTEMPT_OPEN : advance_attempt(own, shared->request);
    if (outcome != ATTEMPT_OPEN)
        end_attempt(shared, own, outcome);
    if (outcome != ATTEMPT_OPEN || own->phase == IDLE)
        take_attempt(shared, own);
    if (own->phase == IDLE)
        return false;
    own->depth = own->found = 0;
    load_clues(self, lane, own->trial.digits);
    if (own->barred_digit != 0)
        keep_candidates(self, lane, own->cell, ~(1U << (own->barred_digit - 1)));
    return true;
}

/* Returns the lanes that have their answers. */
INLINE uint run_round(grids *self, __global attempt *attempts, uint busy, uint filling)
{
    const round_result result = eliminate(self);
    const uint dead = busy & result.dead;
    const uint resting = busy & ~dead & result.resting;
    const uint solved = resting & result.filled;
    for (uint rest = filling & ~solved; rest; rest &= rest - 1)
        fill_on(self, &attempts[first_of(rest)], first_of(rest), dead >> first_of(rest) & 1);
    for (uint rest = filling & solved; rest; rest &= rest - 1)
        write_digits(attempts[first_of(rest)].trial.digits, self, first_of(rest));
    for (uint rest = ~filling & resting & ~solved; rest; rest &= rest - 1)
        guess(self, first_of(rest), attempts[first_of(rest)].depth++);
    uint answered = 0;
    for (uint rest = (~filling & dead) | solved; rest; rest &= rest - 1) {
        const uint lane = first_of(rest);
        __global attempt *own = &attempts[lane];
        own->found += solved >> lane & 1;
        if (own->found < own->limit && own->depth > 0)
            load_branch(self, lane, --own->depth);
        else
            answered |= 1U << lane;
    }
    return answered;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the lanes write them. */
INLINE void run_attempts(GENERATE_PARAMETERS)
{
    const generator shared = {control, request, records, states};
    grids self;
    open_grids(&self, own_state(&shared));
    set_box(&self, request->box_rows, request->box_columns);
    uint busy = 0;
    uint filling = 0;
    for (uint lane = 0; lane < SEARCHES; lane++) {
        busy |= (uint)(own_attempts(&shared)[lane].phase != IDLE) << lane;
        filling |= (uint)(own_attempts(&shared)[lane].phase == FILLING) << lane;
    }

    int steps = (int)control->work.slice_steps;
    uint slices = control->work.worker_slices;
    for (uint waiting = ~busy & ((1U << SEARCHES) - 1);; steps--) {
        busy &= ~waiting;
        filling &= ~waiting;
        for (; waiting; waiting &= waiting - 1) {
            const uint lane = first_of(waiting);
            busy |= (uint)start_search(&self, &shared, lane) << lane;
            filling |= (uint)(own_attempts(&shared)[lane].phase == FILLING) << lane;
        }
        if (!busy || !work_draw_steps(&control->work, &steps, &slices))
            break;
        waiting = run_round(&self, own_attempts(&shared), busy, filling);
    }
    close_grids(&self);
    atomic_add(&control->busy, popcount(busy));
    sign_receipt(&control->receipt);
}

#endif
