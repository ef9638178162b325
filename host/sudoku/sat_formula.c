/* A variable says that a cell has a digit. Each cell has exactly one digit, and each digit exactly
 * one cell of each row, column and box. Half of that would do, but with all of it CaDiCaL's unit
 * propagation finds both naked and hidden singles. Candidates that a clue rules out get no
 * variable.
 */
#include "sudoku/sat_formula.h"

#ifdef POLYA_HAS_CADICAL

#include <ccadical.h>
#include <stdlib.h>

enum { SATISFIABLE = 10, UNSATISFIABLE = 20 }; /* Results of ccadical_solve(). */

struct sat_formula {
    CCaDiCaL *solver;
    box_shape box;
    int variables[POLYA_MAX_SUDOKU_CELLS][POLYA_MAX_SUDOKU_SIDE]; /* 0 for none. */
    int last_solution[POLYA_MAX_SUDOKU_CELLS]; /* Its variables; all 0 before the first. */
};

bool sat_is_built_in(void)
{
    return true;
}

static void number_variables(sat_formula *self, const uint32_t *puzzle)
{
    const box_shape box = self->box;
    uint32_t clues[UNIT_KINDS * POLYA_MAX_SUDOKU_SIDE] = {0};
    for (uint32_t cell = 0; cell < grid_cells(box); cell++)
        for (uint32_t kind = 0; is_clue(puzzle[cell]) && kind < UNIT_KINDS; kind++)
            clues[grid_unit(box, cell, kind)] |= puzzle[cell];
    int count = 0;
    for (uint32_t cell = 0; cell < grid_cells(box); cell++) {
        uint32_t candidates = puzzle[cell];
        for (uint32_t kind = 0; !is_clue(puzzle[cell]) && kind < UNIT_KINDS; kind++)
            candidates &= ~clues[grid_unit(box, cell, kind)];
        for (uint32_t digit = 0; digit < grid_side(box); digit++)
            self->variables[cell][digit] = candidates >> digit & 1 ? ++count : 0;
    }
}

static void add_exactly_one(CCaDiCaL *solver, const int *variables, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (variables[i])
            ccadical_add(solver, variables[i]);
    ccadical_add(solver, 0);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; variables[i] && j < i; j++) {
            if (!variables[j])
                continue;
            ccadical_add(solver, -variables[i]);
            ccadical_add(solver, -variables[j]);
            ccadical_add(solver, 0);
        }
    }
}

static void add_unit(const sat_formula *self, uint32_t kind, uint32_t number)
{
    const uint32_t side = grid_side(self->box);
    int places[POLYA_MAX_SUDOKU_SIDE][POLYA_MAX_SUDOKU_SIDE] = {{0}}; /* By digit. */
    for (uint32_t cell = 0, place = 0; cell < side * side; cell++) {
        if (grid_unit(self->box, cell, kind) != kind * side + number)
            continue;
        for (uint32_t digit = 0; digit < side; digit++)
            places[digit][place] = self->variables[cell][digit];
        place++;
    }
    for (uint32_t digit = 0; digit < side; digit++)
        add_exactly_one(self->solver, places[digit], side);
}

static int should_stop(void *is_stopped)
{
    return *(const atomic_bool *)is_stopped;
}

sat_formula *sat_formula_new(box_shape box, const uint32_t *puzzle, const atomic_bool *is_stopped)
{
    sat_formula *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->box = box;
    self->solver = ccadical_init();
    ccadical_set_option(self->solver, "quiet", 1);
    ccadical_set_terminate(self->solver, (void *)is_stopped, should_stop);
    number_variables(self, puzzle);
    for (uint32_t cell = 0; cell < grid_cells(box); cell++)
        add_exactly_one(self->solver, self->variables[cell], grid_side(box));
    for (uint32_t kind = 0; kind < UNIT_KINDS; kind++)
        for (uint32_t number = 0; number < grid_side(box); number++)
            add_unit(self, kind, number);
    return self;
}

void sat_formula_free(sat_formula *self)
{
    if (self)
        ccadical_release(self->solver);
    free(self);
}

sat_result sat_formula_next(sat_formula *self, uint32_t *grid)
{
    const uint32_t cells = grid_cells(self->box);
    if (self->last_solution[0]) {
        for (uint32_t cell = 0; cell < cells; cell++)
            ccadical_add(self->solver, -self->last_solution[cell]);
        ccadical_add(self->solver, 0);
    }
    const int result = ccadical_solve(self->solver);
    if (result != SATISFIABLE)
        return result == UNSATISFIABLE ? SAT_EXHAUSTED : SAT_STOPPED;
    for (uint32_t cell = 0; cell < cells; cell++) {
        grid[cell] = 0;
        for (uint32_t digit = 0; digit < grid_side(self->box); digit++) {
            const int variable = self->variables[cell][digit];
            if (variable && ccadical_val(self->solver, variable) > 0) {
                grid[cell] |= 1U << digit;
                self->last_solution[cell] = variable;
            }
        }
    }
    return SAT_SOLVED;
}

#else

bool sat_is_built_in(void)
{
    return false;
}

sat_formula *sat_formula_new(box_shape box, const uint32_t *puzzle, const atomic_bool *is_stopped)
{
    (void)box;
    (void)puzzle;
    (void)is_stopped;
    return NULL;
}

void sat_formula_free(sat_formula *self)
{
    (void)self;
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
sat_result sat_formula_next(sat_formula *self, uint32_t *grid)
{
    (void)self;
    (void)grid;
    return SAT_STOPPED;
}

#endif
