/* The neighbours of a puzzle. For each choice of clues to remove, every choice of clues to add is a
 * test for the solver. A set of canonical forms drops the classes that were given before. */
#include "base/array.h"
#include "base/hash_map.h"
#include "base/text.h"
#include "generate/metered_solve.h"
#include "sudoku/solver.h"

#include <polya/generate.h>

#include <stdlib.h>
#include <string.h>

enum { SIDE = 9, CELLS = 81, BLANK = 511 };

typedef struct {
    uint8_t cell;
    uint16_t digit; /* As a set. */
} clue;

/* Goes through the ways to choose `size` of some clues. */
typedef struct {
    clue clues[CELLS * SIDE];
    uint32_t count, size;
    uint32_t chosen[POLYA_MAX_CHANGED_CLUES]; /* In rising order. */
    double ways, ways_done;
    bool has_ended;
} clue_choice;

struct polya_sudoku_neighbors {
    polya_sudoku_solver *solver;
    hash_map classes;
    uint32_t original[CELLS], reduced[CELLS];
    clue_choice removal, addition; /* Of the next test. */
    meter progress;
    uint32_t *tests;
    uint64_t *counts;
    size_t capacity, test_count, tests_read;
    uint8_t digits[CELLS];
};

static void choose_first(clue_choice *self)
{
    self->has_ended = self->count < self->size;
    self->ways = 1;
    self->ways_done = 0;
    for (uint32_t i = 0; !self->has_ended && i < self->size; i++) {
        self->chosen[i] = i;
        self->ways = self->ways * (self->count - i) / (i + 1);
    }
}

static void choose_next(clue_choice *self)
{
    uint32_t kept = self->size;
    while (kept > 0 && self->chosen[kept - 1] + self->size - kept == self->count - 1)
        kept--;
    self->ways_done++;
    self->has_ended = kept == 0;
    if (self->has_ended)
        return;
    self->chosen[kept - 1]++;
    for (; kept < self->size; kept++)
        self->chosen[kept] = self->chosen[kept - 1] + 1;
}

static uint32_t box_of(uint32_t cell)
{
    return cell / 27 * 3 + cell % SIDE / 3;
}

/* Makes the chosen removal. A clue may then be added if it is new, and conflicts with none. */
static void start_additions(polya_sudoku_neighbors *self)
{
    uint32_t *reduced = memcpy(self->reduced, self->original, sizeof self->reduced);
    for (uint32_t i = 0; i < self->removal.size; i++)
        reduced[self->removal.clues[self->removal.chosen[i]].cell] = BLANK;
    uint32_t in_row[SIDE] = {0};
    uint32_t in_column[SIDE] = {0};
    uint32_t in_box[SIDE] = {0};
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const uint32_t digit = reduced[cell] == BLANK ? 0 : reduced[cell];
        in_row[cell / SIDE] |= digit;
        in_column[cell % SIDE] |= digit;
        in_box[box_of(cell)] |= digit;
    }
    clue_choice *addition = &self->addition;
    addition->count = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const uint32_t barred = in_row[cell / SIDE] | in_column[cell % SIDE] |
                                in_box[box_of(cell)] |
                                (self->original[cell] == BLANK ? 0 : self->original[cell]);
        for (uint32_t rest = reduced[cell] == BLANK ? BLANK & ~barred : 0; rest; rest &= rest - 1)
            addition->clues[addition->count++] = (clue){(uint8_t)cell, (uint16_t)(rest & -rest)};
    }
    choose_first(addition);
}

/* Returns false if two added clues share a cell. */
static bool write_test(uint32_t *test, const polya_sudoku_neighbors *self)
{
    memcpy(test, self->reduced, sizeof self->reduced);
    for (uint32_t i = 0; i < self->addition.size; i++) {
        const clue added = self->addition.clues[self->addition.chosen[i]];
        if (test[added.cell] != BLANK)
            return false;
        test[added.cell] = added.digit;
    }
    return true;
}

static polya_status allocate_tests(polya_context *ctx, polya_sudoku_neighbors *self)
{
    size_t for_gpus = 0;
    const polya_status status = solver_gpu_puzzles(&for_gpus, self->solver);
    if (status != POLYA_OK)
        return status;
    const size_t capacity = larger(for_gpus, USUAL_BATCH_CELLS / CELLS);
    self->counts = calloc(capacity, sizeof *self->counts + CELLS * sizeof *self->tests);
    if (!self->counts)
        return OUT_OF_MEMORY(&ctx->why);
    self->tests = (uint32_t *)(self->counts + capacity);
    self->capacity = capacity;
    return POLYA_OK;
}

static polya_status run_next_tests(polya_context *ctx, polya_sudoku_neighbors *self)
{
    const polya_status status = self->tests ? POLYA_OK : allocate_tests(ctx, self);
    if (status != POLYA_OK)
        return status;
    clue_choice *removal = &self->removal;
    clue_choice *addition = &self->addition;
    self->test_count = self->tests_read = 0;
    while (!removal->has_ended && self->test_count < self->capacity) {
        if (!addition->has_ended) {
            self->test_count += write_test(self->tests + self->test_count * CELLS, self);
            choose_next(addition);
            continue;
        }
        choose_next(removal);
        if (!removal->has_ended)
            start_additions(self);
    }
    const double done = removal->has_ended
                            ? removal->ways
                            : removal->ways_done + addition->ways_done / addition->ways;
    return metered_solve(&self->progress, done, self->counts, self->solver, self->tests,
                         self->test_count, 2);
}

static polya_status enter_class(polya_context *ctx, bool *is_new, hash_map *classes,
                                const uint32_t *puzzle)
{
    uint8_t form[CELLS];
    const polya_status status = polya_sudoku_canonicalize(ctx, form, puzzle);
    if (status != POLYA_OK)
        return status;
    uint8_t key[(CELLS + 1) / 2] = {0};
    for (uint32_t cell = 0; cell < CELLS; cell++)
        key[cell / 2] |= (uint8_t)(form[cell] << cell % 2 * 4);
    if (hash_map_bytes(classes) > context_memory(ctx))
        return FAIL(&ctx->why, POLYA_ENOMEM,
                    "the %zu classes so far take over %s; raise " MEMORY_SETTING, classes->count,
                    phrase_for_bytes(context_memory(ctx)).text);
    const size_t known = classes->count;
    if (!hash_map_at(classes, key, sizeof key))
        return OUT_OF_MEMORY(&ctx->why);
    *is_new = classes->count > known;
    return POLYA_OK;
}

static void end_puzzle(polya_sudoku_neighbors *self)
{
    self->removal.has_ended = true;
    self->test_count = self->tests_read = 0;
}

polya_status polya_sudoku_neighbors_new(polya_context *ctx, polya_sudoku_neighbors **neighbors,
                                        uint32_t removed, uint32_t added)
{
    if (removed > POLYA_MAX_CHANGED_CLUES || added > POLYA_MAX_CHANGED_CLUES)
        return FAIL(&ctx->why, POLYA_ELIMIT, "at most %d clues are removed, and as many added",
                    POLYA_MAX_CHANGED_CLUES);
    if (removed + added == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "a neighbour must lose or gain a clue");
    polya_sudoku_neighbors *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    *self = (polya_sudoku_neighbors){.removal.size = removed, .addition.size = added};
    end_puzzle(self);
    const polya_status status = polya_sudoku_solver_new(ctx, &self->solver, 3, 3);
    if (status == POLYA_OK)
        *neighbors = self;
    else
        free(self);
    return status;
}

void polya_sudoku_neighbors_free(polya_sudoku_neighbors *neighbors)
{
    if (!neighbors)
        return;
    polya_sudoku_solver_free(neighbors->solver);
    hash_map_clear(&neighbors->classes);
    free(neighbors->counts);
    free(neighbors);
}

polya_status polya_sudoku_neighbors_start(polya_context *ctx, polya_sudoku_neighbors *neighbors,
                                          const uint32_t *puzzle)
{
    clue_choice *removal = &neighbors->removal;
    end_puzzle(neighbors);
    removal->count = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        const uint32_t set = neighbors->original[cell] = puzzle[cell] & BLANK;
        if (is_clue(set))
            removal->clues[removal->count++] = (clue){(uint8_t)cell, (uint16_t)set};
        else if (set != BLANK)
            return FAIL(&ctx->why, POLYA_EINPUT, "a puzzle with pencilmarks has no neighbours");
    }
    choose_first(removal);
    if (!removal->has_ended)
        start_additions(neighbors);
    neighbors->progress = meter_start(ctx, removal->ways);
    return POLYA_OK;
}

polya_status polya_sudoku_neighbors_next(polya_context *ctx, const uint8_t **digits,
                                         polya_sudoku_neighbors *neighbors)
{
    polya_sudoku_neighbors *self = neighbors;
    *digits = NULL;
    const uint32_t *test = NULL;
    bool is_new = false;
    polya_status status = POLYA_OK;
    while (status == POLYA_OK && !is_new) {
        if (self->tests_read < self->test_count) {
            test = self->tests + self->tests_read * CELLS;
            if (self->counts[self->tests_read++] == 1)
                status = enter_class(ctx, &is_new, &self->classes, test);
        } else if (!self->removal.has_ended) {
            status = run_next_tests(ctx, self);
        } else {
            meter_finish(&self->progress);
            return POLYA_OK;
        }
    }
    if (status != POLYA_OK) {
        end_puzzle(self);
        return status;
    }
    for (uint32_t cell = 0; cell < CELLS; cell++)
        self->digits[cell] = (uint8_t)(test[cell] == BLANK ? 0 : 1 + __builtin_ctz(test[cell]));
    *digits = self->digits;
    return POLYA_OK;
}
