/* Tries every replacement (renaming.h) of a puzzle. Each gives a sukaku, a puzzle of candidates,
 * which is solved and rated, and whose solution is mapped back to the puzzle's. */
#include "base/array.h"
#include "base/context.h"
#include "base/table.h"
#include "rating/renaming.h"

#include <polya/replacement.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PERMUTATIONS = 24, USUAL_LENGTH = 8, USUAL_LIMIT = 1000 };

typedef struct {
    size_t number; /* Among the renamings and sukakus. */
    uint32_t size;
    uint64_t solutions;
    int32_t depth, whips;
} outcome;

struct polya_replacer {
    polya_sudoku_solver *solver;
    renaming_filter filter;
    uint32_t max_length;
    uint64_t limit;

    size_t count;
    renaming renamings[MOST_RENAMINGS];
    outcome outcomes[MOST_RENAMINGS];
    uint32_t sukakus[MOST_RENAMINGS + 1][CELLS]; /* The puzzle itself follows them. */
    uint64_t solutions[MOST_RENAMINGS];
    int32_t depths[MOST_RENAMINGS + 1], whips[MOST_RENAMINGS + 1];
};

polya_status polya_replacer_new(polya_context *ctx, polya_replacer **replacer)
{
    polya_replacer *self = calloc(1, sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->max_length = USUAL_LENGTH;
    self->limit = USUAL_LIMIT;
    const polya_status status = polya_sudoku_solver_new(ctx, &self->solver, 3, 3);
    if (status == POLYA_OK)
        *replacer = self;
    else
        free(self);
    return status;
}

void polya_replacer_free(polya_replacer *replacer)
{
    if (replacer)
        polya_sudoku_solver_free(replacer->solver);
    free(replacer);
}

static polya_status set_filter(polya_context *ctx, polya_replacer *self, renaming_filter filter)
{
    static const char *const unit_kinds[] = {"rcb", "rn", "cn", "b"};
    if (filter.values && !values_are_usable(filter.within, filter.values))
        return FAIL(&ctx->why, POLYA_EINPUT, "%s",
                    filter.within == SPACE_RC
                        ? "a replacement takes two to four of the digits 1 to 9"
                        : "in this space a replacement takes two or three lines of one band or "
                          "stack; for others it is not sound");
    if (filter.unit[0] && !strchr(unit_kinds[filter.within], filter.unit[0]))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "in this space a unit starts with one of the letters '%s', so %s is none",
                    unit_kinds[filter.within], filter.unit);
    self->filter = filter;
    return POLYA_OK;
}

polya_status polya_replacer_set_space(polya_context *ctx, polya_replacer *replacer,
                                      const char *name)
{
    static const char *const names[] = {"rc", "rn", "cn", "bn"};
    renaming_filter filter = replacer->filter;
    for (filter.within = SPACE_RC; filter.within <= SPACE_BN; filter.within++)
        if (strcmp(name, names[filter.within]) == 0)
            return set_filter(ctx, replacer, filter);
    return FAIL(&ctx->why, POLYA_EINPUT, "a space is rc, rn, cn or bn, not '%.40s'", name);
}

polya_status polya_replacer_set_values(polya_context *ctx, polya_replacer *replacer,
                                       uint32_t values)
{
    renaming_filter filter = replacer->filter;
    filter.values = values;
    return set_filter(ctx, replacer, filter);
}

polya_status polya_replacer_set_unit(polya_context *ctx, polya_replacer *replacer, const char *unit)
{
    if (strlen(unit) != 2 || unit[1] < '1' || unit[1] > '9')
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "a unit is a letter and a digit, such as c4, not '%.40s'", unit);
    return set_filter(ctx, replacer,
                      (renaming_filter){replacer->filter.within,
                                        replacer->filter.values,
                                        {(char)(unit[0] | ' '), unit[1]}});
}

polya_status polya_replacer_set_max_length(polya_context *ctx, polya_replacer *replacer,
                                           uint32_t max_length)
{
    if (max_length > POLYA_MAX_CHAIN_LENGTH)
        return FAIL(&ctx->why, POLYA_ELIMIT, "a chain may have %d variables, not %u",
                    POLYA_MAX_CHAIN_LENGTH, max_length);
    replacer->max_length = max_length;
    return POLYA_OK;
}

polya_status polya_replacer_set_limit(polya_context *ctx, polya_replacer *replacer, uint64_t limit)
{
    if (limit < 2)
        return FAIL(&ctx->why, POLYA_EINPUT, "a replacement needs a limit of at least 2 solutions");
    replacer->limit = limit;
    return POLYA_OK;
}

const uint32_t *polya_replacer_sukaku(const polya_replacer *replacer, size_t row)
{
    return row < replacer->count ? replacer->sukakus[replacer->outcomes[row].number] : NULL;
}

/* Negative ratings come after all others. */
static int compare_outcomes(const void *left, const void *right)
{
    uint64_t keys[2][5];
    for (size_t side = 0; side < 2; side++) {
        const outcome *of = side == 0 ? left : right;
        memcpy(keys[side],
               (uint64_t[]){of->solutions, (uint32_t)of->depth, (uint32_t)of->whips, of->size,
                            of->number},
               sizeof keys[side]);
    }
    size_t place = 0;
    while (place + 1 < LENGTH(keys[0]) && keys[0][place] == keys[1][place])
        place++;
    return compare_uint64(&keys[0][place], &keys[1][place]);
}

static polya_status rate_all(polya_context *ctx, polya_replacer *self, const uint32_t *puzzle)
{
    for (size_t i = 0; i < self->count; i++)
        renaming_apply(self->sukakus[i], &self->renamings[i], puzzle);
    memcpy(self->sukakus[self->count], puzzle, sizeof *self->sukakus);
    const uint32_t *all = (const uint32_t *)self->sukakus;
    polya_status status =
        polya_sudoku_solve(ctx, self->solutions, NULL, self->solver, all, self->count, self->limit);
    if (status == POLYA_OK)
        status = polya_sudoku_rate(ctx, self->depths, self->solver, all, self->count + 1,
                                   POLYA_RATING_DEPTH, 0);
    if (status == POLYA_OK)
        status = polya_sudoku_rate(ctx, self->whips, self->solver, all, self->count + 1,
                                   POLYA_RATING_W, self->max_length);
    for (size_t i = 0; i < self->count; i++)
        self->outcomes[i] = (outcome){i, self->renamings[i].size, self->solutions[i],
                                      self->depths[i], self->whips[i]};
    qsort(self->outcomes, self->count, sizeof *self->outcomes, compare_outcomes);
    return status;
}

/* Filters the sukaku by the puzzle, under each permutation of the names. Exactly one must fit. */
static polya_status add_mapping(polya_context *ctx, polya_table *table, const polya_replacer *self,
                                size_t number)
{
    const renaming *by = &self->renamings[number];
    const uint32_t count = by->size == 2 ? 2 : by->size == 3 ? 6 : MOST_PERMUTATIONS;
    uint32_t filtered[MOST_PERMUTATIONS * CELLS];
    uint8_t images[MOST_PERMUTATIONS][MOST_VALUES] = {{0}};
    for (size_t i = 0; i < count; i++) {
        renaming_permutation(images[i], by, (uint32_t)i);
        renaming_permute(filtered + i * CELLS, by, images[i], self->sukakus[number]);
        for (size_t cell = 0; cell < CELLS; cell++)
            filtered[i * CELLS + cell] &= self->sukakus[self->count][cell];
    }
    uint64_t counts[MOST_PERMUTATIONS] = {0};
    uint8_t solutions[MOST_PERMUTATIONS * CELLS] = {0};
    const polya_status status =
        polya_sudoku_solve(ctx, counts, solutions, self->solver, filtered, count, 2);
    size_t fitting = 0;
    uint64_t total = 0;
    for (size_t i = 0; i < count; total += counts[i++])
        fitting = counts[i] > 0 ? i : fitting;
    if (status != POLYA_OK || total != 1)
        return status != POLYA_OK
                   ? status
                   : FAIL(&ctx->why, POLYA_ECHECK,
                          "the replacement in %s does not map back to one solution", by->unit);
    char text[CELLS + 1] = "";
    for (size_t i = 0; i < by->size; i++)
        sprintf(text + strlen(text), "%s%c=%d", i > 0 ? "," : "",
                (by->size == MOST_VALUES ? "wxyz" : "xyz")[i], images[fitting][i] + 1);
    table_add(table, "%s", text);
    for (size_t cell = 0; cell < CELLS; cell++)
        text[cell] = (char)('0' + solutions[fitting * CELLS + cell]);
    table_add(table, "%s", text);
    return POLYA_OK;
}

static void add_ratings(polya_table *table, const polya_replacer *self, size_t number)
{
    char text[POLYA_RATING_TEXT_SIZE];
    const bool is_rated = self->depths[number] >= 0;
    table_add(table, "%s", is_rated ? polya_rating_text(text, self->depths[number], 0) : "-");
    table_add(table, "%s",
              is_rated ? polya_rating_text(text, self->whips[number], self->max_length) : "-");
}

static polya_status add_row(polya_context *ctx, polya_table *table, const polya_replacer *self,
                            const outcome *of)
{
    const renaming *by = &self->renamings[of->number];
    char values[MOST_VALUES + 1] = "";
    char slots[MOST_VALUES * sizeof ",r1c1"] = "";
    for (uint32_t i = 0, rest = by->values; i < by->size; i++, rest &= rest - 1) {
        values[i] = (char)('1' + __builtin_ctz(rest));
        sprintf(slots + strlen(slots), "%s%c%c%c%c", i > 0 ? "," : "", "rrc"[by->along],
                '1' + by->slots[i] / SIDE, "cnn"[by->along], '1' + by->slots[i] % SIDE);
    }
    table_add(table, "%s", values);
    table_add(table, "%s", by->unit);
    table_add(table, "%s", slots);
    table_add(table, "%ju%s", (uintmax_t)of->solutions, of->solutions == self->limit ? "+" : "");
    add_ratings(table, self, of->number);
    const polya_status status = add_mapping(ctx, table, self, of->number);
    add_ratings(table, self, self->count);
    return status;
}

polya_status polya_replacer_run(polya_context *ctx, polya_table **result, uint64_t *solutions,
                                polya_replacer *replacer, const uint32_t *puzzle)
{
    static const char *const names[] = {"digits",       "unit",    "cells",   "solutions",
                                        "depth",        "W",       "mapping", "solution",
                                        "depth_before", "W_before"};
    table_column columns[LENGTH(names)];
    for (size_t i = 0; i < LENGTH(names); i++)
        columns[i] = (table_column){names[i], POLYA_COLUMN_TEXT};
    polya_table *table = table_new(columns, LENGTH(columns));
    uint32_t start[CELLS];
    memcpy(start, puzzle, sizeof start);
    polya_status status = polya_sudoku_solve(ctx, solutions, NULL, replacer->solver, start, 1, 2);
    const bool is_usable =
        status == POLYA_OK && *solutions == 1 && polya_sudoku_apply_singles(start);
    replacer->count = is_usable ? find_renamings(replacer->renamings, start, &replacer->filter) : 0;
    if (replacer->count > 0)
        status = rate_all(ctx, replacer, start);
    for (size_t row = 0; status == POLYA_OK && row < replacer->count; row++)
        status = add_row(ctx, table, replacer, &replacer->outcomes[row]);
    return table_finish(&ctx->why, result, table, status);
}
