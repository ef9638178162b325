/* A random walk from a puzzle that has extra clues to one that has only its core. Each move changes
 * a digit, shifts a clue or a site, or drops an extra. Metropolis' rule keeps or undoes it, by the
 * number of solutions. If the puzzle must be minimal, the walk goes on among puzzles with one
 * solution, by the number of redundant clues.
 *
 * Its effort is the number of its searches and of the solutions that they count. Unlike the number
 * of guesses, that is the same on every device. */
#ifndef POLYA_KERNELS_GENERATE_CLUE_WALK_H
#define POLYA_KERNELS_GENERATE_CLUE_WALK_H

#include "common/random.h"
#include "common/unrolling.h"
#include "generate_layout.h"

/* Without `restrict`, its fields are read where they are used, which saves a GPU registers. */
#define REQUEST __global const puzzle_request *

/* Tuned on puzzles of 20 to 32 clues. Seeds depend on them. */
enum {
    MOST_SOLUTIONS = 200,     /* That a move may leave. */
    MOST_AFTER_DROP = 100,    /* The same for dropping an extra. */
    DROP_ODDS = 64,           /* One move in so many tries that, from a puzzle with one solution. */
    COLDNESS = 3,             /* A move to r times the solutions is kept with a chance of r^-3. */
    REDUNDANT_ODDS = 40,      /* Each further redundant clue is kept so many times less often. */
    SHIFTS_IN_EIGHT_MOVES = 5 /* The others change a digit. */
};

static ulong draw_bits(__global attempt *self)
{
    ulong state = self->random;
    const ulong bits = random_next(&state);
    self->random = state;
    return bits;
}

static uint draw_below(__global attempt *self, uint bound)
{
    ulong bits = draw_bits(self);
    return random_take(&bits, bound);
}

static void copy_clues(__global clue_set *to, __global const clue_set *from)
{
    UNROLL (i, sizeof *to / sizeof(uint4))
        ((__global uint4 *)to)[i] = ((__global const uint4 *)from)[i];
}

/* Any clue, or only an extra. There must be one. */
static uint draw_clue(__global attempt *self, REQUEST request, bool needs_extra)
{
    for (;;) {
        const uint cell = draw_below(self, request->cells);
        if (self->trial.digits[cell] != 0 && !(needs_extra && self->trial.is_core[cell]))
            return cell;
    }
}

/* The two sites have the same size. An extra in the way is lost. */
static void shift_site(__global attempt *self, REQUEST request, uint from, uint to)
{
    __global clue_set *trial = &self->trial;
    ulong bits = draw_bits(self);
    ROLLED (i, request->site_size[from]) {
        trial->extras -= trial->digits[to] != 0;
        trial->digits[from] = trial->is_core[from] = 0;
        trial->digits[to] = (uchar)(1 + random_take(&bits, request->side));
        trial->is_core[to] = true;
        from = request->next_in_site[from];
        to = request->next_in_site[to];
    }
}

/* Shifts a clue to a random cell if it may go there, and else changes its digit. */
static void change_clue(__global attempt *self, REQUEST request)
{
    __global clue_set *trial = &self->trial;
    const uint from = draw_clue(self, request, false);
    ulong bits = draw_bits(self);
    const uint to = random_take(&bits, request->cells);
    const uint other_digit =
        1 + (trial->digits[from] + random_take(&bits, request->side - 1)) % request->side;
    const bool shifts = random_take(&bits, 8) < SHIFTS_IN_EIGHT_MOVES;
    if (shifts && !trial->is_core[from] && trial->digits[to] == 0) {
        trial->digits[from] = 0;
        trial->digits[to] = (uchar)(1 + random_take(&bits, request->side));
    } else if (shifts && trial->is_core[from] && request->may_move_core && !trial->is_core[to] &&
               request->site_size[from] == request->site_size[to]) {
        shift_site(self, request, from, to);
    } else {
        trial->digits[from] = (uchar)other_digit;
    }
}

/* The most solutions that the next move may leave. The greatest of n uniform numbers is below 1/r
 * with a chance of r^-n. */
static uint draw_most_solutions(__global attempt *self)
{
    const ulong bits = draw_bits(self);
    uint greatest = 0;
    UNROLL (i, COLDNESS)
        greatest = max(greatest, (uint)(bits >> 8 * i) & 0xFF);
    return min(self->kept_solutions * 256 / (greatest + 1), (uint)MOST_SOLUTIONS);
}

/* Makes `trial` a neighbour of `kept`, and asks for its solutions. */
static void propose_move(__global attempt *self, REQUEST request)
{
    copy_clues(&self->trial, &self->kept);
    self->phase = WALKING;
    self->barred_digit = 0;
    const bool is_unique = self->kept_solutions == 1;
    if (is_unique && self->kept.extras > 0 && draw_below(self, DROP_ODDS) == 0) {
        self->trial.digits[draw_clue(self, request, true)] = 0;
        self->trial.extras--;
        self->limit = MOST_AFTER_DROP + 1;
        return;
    }
    change_clue(self, request);
    self->limit = 1 + (is_unique ? 1 : draw_most_solutions(self));
}

/* The most redundant clues that a move may leave. */
static uint draw_most_redundant(__global attempt *self)
{
    uint most = self->kept_redundant;
    while (draw_below(self, REDUNDANT_ODDS) == 0)
        most++;
    return most;
}

#endif
