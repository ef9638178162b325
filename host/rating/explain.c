/* Writes the steps that solve a rated puzzle, in the notation of the New Sudoku Players' Forum. */
#include "base/table.h"
#include "rating/batch.h"

#include <stdio.h>

enum {
    TEXT_SIZE = POLYA_MAX_CHAIN_LENGTH * sizeof " - b1n1{r1c1 r1c1}" + CELLS * sizeof ", r1c1=1"
};

typedef struct {
    polya_table *table;
    polya_rating rating;
    bool is_placed[CELLS];
} step_writer;

/* The coordinates of a candidate that its variable leaves open. */
static char *write_value(char *to, uint32_t variable, uint32_t candidate)
{
    const uint32_t space = variable / CELLS;
    if (space >= 2)
        to += sprintf(to, "r%u", candidate / CELLS + 1);
    if (space % 2 == 1)
        to += sprintf(to, "c%u", candidate / SIDE % SIDE + 1);
    return space == 0 ? to + sprintf(to, "n%u", candidate % SIDE + 1) : to;
}

static void write_chain(char *to, const chain *by)
{
    for (uint32_t i = 0; i < by->length; i++) {
        const chain_link link = by->links[i];
        const uint32_t space = link.variable / CELLS;
        to += sprintf(to, "%s%c%u%c%u{", i > 0 ? " - " : "", "rrcb"[space],
                      link.variable % CELLS / SIDE + 1U, "cnnn"[space], link.variable % SIDE + 1U);
        to = write_value(to, link.variable, link.left);
        *to++ = ' ';
        to =
            i + 1 < by->length ? write_value(to, link.variable, link.right) : to + sprintf(to, ".");
        to += sprintf(to, "}");
    }
}

static void add_singles(step_writer *self, const state *after)
{
    char text[TEXT_SIZE];
    char *to = text;
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (self->is_placed[cell] || has_several(after->live[cell]))
            continue;
        self->is_placed[cell] = true;
        to += sprintf(to, "%sr%uc%u=%d", to > text ? ", " : "", cell / SIDE + 1, cell % SIDE + 1,
                      __builtin_ctz(after->live[cell]) + 1);
    }
    if (to == text)
        return;
    table_add(self->table, "singles");
    table_add(self->table, "%s", "");
    table_add(self->table, "%s", text);
}

static void add_step(void *user, uint32_t target, const chain *by, rule_set rules,
                     const state *after)
{
    step_writer *self = user;
    if (target < CANDIDATES) {
        char text[TEXT_SIZE] = "";
        if (by) {
            write_chain(text, by);
            table_add(self->table, "%s[%u]", self->rating == POLYA_RATING_W ? "whip" : "braid",
                      by->length);
        } else if (rules.braid_length > 0) {
            table_add(self->table, "T&E(B%u)", rules.braid_length);
        } else {
            table_add(self->table, "T&E(%u)", rules.levels);
        }
        table_add(self->table, "%s", text);
        table_add(self->table, "r%uc%u\u2260%u", target / CELLS + 1, target / SIDE % SIDE + 1,
                  target % SIDE + 1);
    }
    add_singles(self, after);
}

polya_status polya_sudoku_explain(polya_context *ctx, int32_t *value, polya_table **steps,
                                  polya_sudoku_solver *solver, const uint32_t *puzzle,
                                  polya_rating rating, uint32_t max_length)
{
    step_writer self = {table_new((table_column[]){{"rule", POLYA_COLUMN_TEXT},
                                                   {"chain", POLYA_COLUMN_TEXT},
                                                   {"conclusion", POLYA_COLUMN_TEXT}},
                                  3),
                        rating,
                        {false}};
    for (uint32_t cell = 0; cell < CELLS; cell++)
        self.is_placed[cell] = !has_several(puzzle[cell] & ALL_NINE);
    const polya_status status =
        rate_batch(ctx, value, solver, puzzle, 1, (rating_request){rating, max_length},
                   &(step_listener){add_step, &self});
    return table_finish(&ctx->why, steps, self.table, status);
}

const char *polya_rating_text(char text[POLYA_RATING_TEXT_SIZE], int32_t value, uint32_t max_length)
{
    const char *word = value == POLYA_RATED_NONE       ? "none"
                       : value == POLYA_RATED_MULTIPLE ? "multiple"
                                                       : "-";
    if (value >= 0 || value == POLYA_RATED_BEYOND)
        snprintf(text, POLYA_RATING_TEXT_SIZE, "%s%u", value < 0 ? ">" : "",
                 value < 0 ? max_length : (uint32_t)value);
    else
        snprintf(text, POLYA_RATING_TEXT_SIZE, "%s", word);
    return text;
}
