/* The course of one attempt at a puzzle, from a full grid on. It removes clues in a random order
 * while one solution is left. If there is a core, it removes only the others, walks until those are
 * gone (clue_walk.h), and perhaps audits the result for redundant clues.
 *
 * It learns about a puzzle only by asking how many solutions that has, up to a limit. So the order
 * in which a search guesses cannot change the outcome. Each function here returns ATTEMPT_OPEN once
 * it has asked the next question, or else the outcome. */
#ifndef POLYA_KERNELS_GENERATE_ATTEMPT_H
#define POLYA_KERNELS_GENERATE_ATTEMPT_H

#include "clue_walk.h"

/* A clue is needed if there is a solution with another digit in its place. */
static uint ask_if_needed(__global attempt *self, uint cell)
{
    self->cell = cell;
    self->barred_digit = self->trial.digits[cell];
    self->trial.digits[cell] = 0;
    self->limit = 1;
    return ATTEMPT_OPEN;
}

static uint walk_on(__global attempt *self, REQUEST request)
{
    if (self->effort >= request->most_effort)
        return ATTEMPT_FAILED;
    propose_move(self, request);
    return ATTEMPT_OPEN;
}

/* Goes on with the clues from `cell` on. */
static uint audit_from(__global attempt *self, REQUEST request, uint cell)
{
    while (cell < request->cells && self->trial.digits[cell] == 0)
        cell++;
    if (cell < request->cells)
        return ask_if_needed(self, cell);
    if (self->trial_redundant == 0)
        return ATTEMPT_FOUND;
    copy_clues(&self->kept, &self->trial);
    self->kept_solutions = 1;
    self->kept_redundant = self->trial_redundant;
    return walk_on(self, request);
}

static uint judge_audit(__global attempt *self, REQUEST request, bool is_needed)
{
    self->trial.digits[self->cell] = (uchar)self->barred_digit;
    self->trial_redundant += !is_needed;
    if (self->trial_redundant > self->most_redundant)
        return walk_on(self, request);
    return audit_from(self, request, self->cell + 1);
}

static uint judge_move(__global attempt *self, REQUEST request, uint solutions)
{
    if (solutions == 0 || solutions == self->limit)
        return walk_on(self, request);
    if (solutions > 1 || self->trial.extras > 0) {
        copy_clues(&self->kept, &self->trial);
        self->kept_solutions = solutions;
        return walk_on(self, request);
    }
    if (!request->needs_minimal)
        return ATTEMPT_FOUND;
    self->phase = AUDITING;
    self->trial_redundant = 0;
    self->most_redundant = draw_most_redundant(self);
    return audit_from(self, request, 0);
}

/* Extras go one by one, whatever the symmetry. */
static uint next_to_go_with(REQUEST request, uint cell)
{
    return request->has_core ? cell : request->next_in_site[cell];
}

static uint remove_next_site(__global attempt *self, REQUEST request)
{
    if (self->untried > 0) {
        const uint drawn = draw_below(self, self->untried);
        const uint last_cell = self->cell_list[drawn];
        self->cell_list[drawn] = self->cell_list[--self->untried];
        return ask_if_needed(self, next_to_go_with(request, last_cell));
    }
    if (!request->has_core)
        return ATTEMPT_FOUND;
    self->limit = 2;
    self->effort = 0;
    self->kept_redundant = NINE_CELLS;
    return judge_move(self, request, 1);
}

/* A site goes cell by cell, and comes back whole from the full grid in `kept`. */
static uint judge_removal(__global attempt *self, REQUEST request, bool is_needed)
{
    const uint next = next_to_go_with(request, self->cell);
    if (!is_needed && next > self->cell)
        return ask_if_needed(self, next);
    if (is_needed) {
        uint cell = self->cell;
        do {
            self->trial.digits[cell] = self->kept.digits[cell];
            cell = next_to_go_with(request, cell);
        } while (cell != self->cell);
        self->trial.extras++;
    }
    return remove_next_site(self, request);
}

/* `trial` has its core and a full grid. Each site is listed by its last cell. */
static uint start_removing(__global attempt *self, REQUEST request)
{
    copy_clues(&self->kept, &self->trial);
    uint count = 0;
    ROLLED (cell, request->cells) {
        self->cell_list[count] = (uchar)cell;
        count += !self->trial.is_core[cell] && next_to_go_with(request, cell) <= cell;
    }
    self->untried = count;
    self->trial.extras = 0;
    self->phase = REMOVING;
    return remove_next_site(self, request);
}

/* Takes the answer to the last question, or the grid that was being filled. */
static uint advance_attempt(__global attempt *self, REQUEST request)
{
    self->effort += 1 + self->found;
    switch (self->phase) {
    case FILLING:
        return start_removing(self, request);
    case REMOVING:
        return judge_removal(self, request, self->found > 0);
    case WALKING:
        return judge_move(self, request, self->found);
    default:
        return judge_audit(self, request, self->found > 0);
    }
}

#endif
