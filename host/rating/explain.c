/* Writes the steps that solve a rated puzzle, in the notation of the New Sudoku Players' Forum. */
#include "base/array.h"
#include "base/table.h"
#include "rating/batch.h"
#include "rating/refutation.h"

#include <stdio.h>

enum {
    NAME_SIZE = 40,
    TEXT_SIZE = POLYA_MAX_CHAIN_LENGTH * sizeof " - b1n1{r1c1 r1c1}" + CELLS * sizeof ", r1c1=1"
};

typedef struct {
    polya_table *table;
    polya_rating rating;
    bool is_nested; /* Whether it writes the steps inside trials, and their level. */
    uint32_t level;
    state now;             /* After the steps so far. */
    bool is_placed[CELLS]; /* Given, or shown as placed. */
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

static char *write_variable(char *to, uint32_t variable)
{
    const uint32_t space = variable / CELLS;
    return to + sprintf(to, "%c%u%c%u", "rrcb"[space], variable % CELLS / SIDE + 1, "cnnn"[space],
                        variable % SIDE + 1);
}

static void write_chain(char *to, const chain *by)
{
    for (uint32_t i = 0; i < by->length; i++) {
        const chain_link link = by->links[i];
        to += sprintf(to, "%s", i > 0 ? " - " : "");
        to = write_variable(to, link.variable);
        *to++ = '{';
        to = write_value(to, link.variable, link.left);
        *to++ = ' ';
        to =
            i + 1 < by->length ? write_value(to, link.variable, link.right) : to + sprintf(to, ".");
        to += sprintf(to, "}");
    }
}

/* Such as "r1c2=3". */
static char *write_claim(char *to, uint32_t candidate, const char *sign)
{
    return to + sprintf(to, "r%uc%u%s%u", candidate / CELLS + 1, candidate / SIDE % SIDE + 1, sign,
                        candidate % SIDE + 1);
}

static void add_row(const step_writer *self, const char *rule, const char *chain_text,
                    const char *conclusion)
{
    table_add(self->table, "%s", rule);
    table_add(self->table, "%s", chain_text);
    table_add(self->table, "%s", conclusion);
    if (self->is_nested)
        table_add(self->table, "%u", self->level);
}

/* Those of the candidates whose cells have not been shown as placed. */
static void add_singles(step_writer *self, const uint16_t *singles, size_t count)
{
    char text[TEXT_SIZE];
    char *to = text;
    for (size_t i = 0; i < count; i++) {
        if (self->is_placed[singles[i] / SIDE])
            continue;
        self->is_placed[singles[i] / SIDE] = true;
        to += sprintf(to, "%s", to > text ? ", " : "");
        to = write_claim(to, singles[i], "=");
    }
    if (to > text)
        add_row(self, "singles", "", text);
}

static void add_deletion(const step_writer *self, uint32_t target, const chain *by, rule_set rules)
{
    char rule[NAME_SIZE];
    char text[TEXT_SIZE] = "";
    char conclusion[NAME_SIZE];
    if (by) {
        write_chain(text, by);
        sprintf(rule, "%s[%u]", self->rating == POLYA_RATING_W ? "whip" : "braid", by->length);
    } else if (rules.braid_length > 0) {
        sprintf(rule, "T&E(B%u)", rules.braid_length);
    } else {
        sprintf(rule, "T&E(%u)", rules.levels);
    }
    write_claim(conclusion, target, "\u2260");
    add_row(self, rule, text, conclusion);
}

/* Places the singles that were found, and all that follow, unless a variable is or becomes empty.
 * They are written in that order, since the order decides which variable that is. */
static bool follow_singles(step_writer *trial, const model *links, single_list *found,
                           bool is_sound)
{
    uint16_t singles[LENGTH(found->variables)];
    size_t count = 0;
    for (; is_sound && count < found->count; count++) {
        const uint32_t variable = found->variables[count];
        singles[count] = (uint16_t)first_member(links, variable, trial->now.live[variable]);
        is_sound = state_place(links, &trial->now, found, singles[count]);
    }
    add_singles(trial, singles, count);
    return is_sound;
}

static void add_contradiction(const step_writer *trial)
{
    for (uint32_t variable = 0; variable < VARIABLES; variable++) {
        if (trial->now.live[variable] != 0)
            continue;
        char text[NAME_SIZE];
        sprintf(write_variable(text, variable), " is empty");
        add_row(trial, "contradiction", "", text);
        return;
    }
}

/* Writes how assuming a candidate fails, by singles and braids of up to `limit` variables. */
static void add_trial(const step_writer *outer, searcher *search, uint32_t assumed, uint32_t limit)
{
    const model *links = search->links;
    step_writer trial = *outer;
    trial.level++;
    trial.is_placed[assumed / SIDE] = true;
    char text[NAME_SIZE];
    write_claim(text, assumed, "=");
    add_row(&trial, "assume", "", text);

    single_list found = {0};
    refutation braids = {0};
    if (follow_singles(&trial, links, &found, state_place(links, &trial.now, &found, assumed)))
        find_refutation(search, &braids, &trial.now, limit);
    for (size_t i = 0; i < braids.count; i++) {
        const uint32_t target = braids.targets[i];
        if (!find_shortest_braid(search, &trial.now, target, limit))
            return; /* The search was stopped. */
        add_deletion(&trial, target, &search->found, (rule_set){0, limit});
        found.count = 0;
        follow_singles(&trial, links, &found, state_delete(links, &trial.now, &found, target));
    }
    add_contradiction(&trial);
}

static void add_step(void *user, searcher *search, const deletion *step)
{
    step_writer *self = user;
    if (step->target < CANDIDATES) {
        add_deletion(self, step->target, step->by, step->rules);
        if (self->is_nested && self->rating == POLYA_RATING_BXB)
            add_trial(self, search, step->target, step->rules.braid_length);
    }
    self->now = *step->after;
    uint16_t placed[CELLS];
    size_t count = 0;
    for (uint32_t cell = 0; cell < CELLS; cell++)
        if (!has_several(self->now.live[cell]))
            placed[count++] = (uint16_t)first_member(search->links, cell, self->now.live[cell]);
    add_singles(self, placed, count);
}

static polya_status explain(polya_context *ctx, int32_t *value, polya_table **steps,
                            polya_sudoku_solver *solver, const uint32_t *puzzle,
                            rating_request asked, bool is_nested)
{
    static const table_column columns[] = {{"rule", POLYA_COLUMN_TEXT},
                                           {"chain", POLYA_COLUMN_TEXT},
                                           {"conclusion", POLYA_COLUMN_TEXT},
                                           {"level", POLYA_COLUMN_NUMBER}};
    step_writer self = {.table = table_new(columns, LENGTH(columns) - !is_nested),
                        .rating = asked.rating,
                        .is_nested = is_nested};
    for (uint32_t cell = 0; cell < CELLS; cell++)
        self.is_placed[cell] = !has_several(puzzle[cell] & ALL_NINE);
    const polya_status status =
        rate_batch(ctx, value, solver, puzzle, 1, asked, &(step_listener){add_step, &self});
    return table_finish(&ctx->why, steps, self.table, status);
}

polya_status polya_sudoku_explain(polya_context *ctx, int32_t *value, polya_table **steps,
                                  polya_sudoku_solver *solver, const uint32_t *puzzle,
                                  polya_rating rating, uint32_t max_length)
{
    return explain(ctx, value, steps, solver, puzzle, (rating_request){rating, max_length}, false);
}

polya_status polya_sudoku_explain_nested(polya_context *ctx, int32_t *value, polya_table **steps,
                                         polya_sudoku_solver *solver, const uint32_t *puzzle,
                                         polya_rating rating, uint32_t max_length)
{
    return explain(ctx, value, steps, solver, puzzle, (rating_request){rating, max_length}, true);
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
