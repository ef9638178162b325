#include "cli/command.h"
#include "cli/rating/rating_options.h"
#include "cli/values.h"

#include <polya/rating.h>

#include <stdlib.h>
#include <string.h>

/* In the order of polya_rating. */
static const char *const NAMES[] = {"W", "B", "BxB", "depth", NULL};

static const option_spec rating_option = {.name = "rating",
                                          .value = "NAME",
                                          .rank = 350,
                                          .help = "only this rating, or several, such as W,B",
                                          .choices = NAMES,
                                          .may_repeat = true};

enum { RATING_COUNT = 4, USUAL_LENGTH = 14, NAME_SIZE = 64 };

typedef struct {
    /* The ratings that are asked for, in the order of their columns. NULL ends the names. */
    size_t rating_count;
    polya_rating ratings[RATING_COUNT];
    const char *names[RATING_COUNT + 1];

    uint32_t max_length;
    size_t count;
    int32_t *values; /* By column, and then by puzzle. */
} rater;

static exit_code rate_batch(sudoku_run *run, size_t count)
{
    rater *self = run->task.own;
    free(self->values);
    self->count = count;
    self->values = calloc(RATING_COUNT * count, sizeof *self->values);
    if (!self->values)
        return report_no_memory();
    polya_status status = POLYA_OK;
    const double columns = (double)self->rating_count;
    for (size_t i = 0; status == POLYA_OK && i < self->rating_count; i++) {
        batch_progress_step(&run->progress, (double)i / columns, (double)(i + 1) / columns);
        status = polya_sudoku_rate(run->ctx, self->values + i * count, run->solver, run->puzzles,
                                   count, self->ratings[i], self->max_length);
    }
    return report_status(run->ctx, status);
}

static exit_code answer(sudoku_run *run, size_t index)
{
    const rater *self = run->task.own;
    char room[RATING_COUNT][POLYA_RATING_TEXT_SIZE];
    const char *texts[RATING_COUNT] = {NULL};
    for (size_t i = 0; i < self->rating_count; i++)
        texts[i] =
            polya_rating_text(room[i], self->values[i * self->count + index], self->max_length);
    return run->table ? sudoku_write_row(run, index, texts)
                      : sudoku_write_line(run, index, texts[0]);
}

static exit_code explain(sudoku_run *run, size_t index)
{
    const rater *self = run->task.own;
    int32_t value = 0;
    polya_table *steps = NULL;
    exit_code code =
        report_status(run->ctx, polya_sudoku_explain_nested(run->ctx, &value, &steps, run->solver,
                                                            sudoku_puzzle(run, index),
                                                            self->ratings[0], self->max_length));
    char text[LONGEST_GRID_TEXT];
    if (code == EXIT_DONE)
        code = sudoku_write_line(run, index, polya_rating_text(text, value, self->max_length));
    for (size_t row = 0; code == EXIT_DONE && row < polya_table_rows(steps); row++) {
        const char *chain = polya_table_text(steps, row, 1);
        const bool is_in_trial = strcmp(polya_table_text(steps, row, 3), "0") != 0;
        snprintf(text, sizeof text, "%s%s%s%s ==> %s\n", is_in_trial ? "    " : "  ",
                 polya_table_text(steps, row, 0), *chain ? ": " : "", chain,
                 polya_table_text(steps, row, 2));
        code = stream_write(&run->out, text, strlen(text));
    }
    polya_table_free(steps);
    return code;
}

static exit_code add_rating(rater *self, const char *name)
{
    size_t rating = 0;
    const exit_code code = read_choice(&rating, name, "--rating", NAMES);
    if (code != EXIT_DONE)
        return code;
    if (is_among(NAMES[rating], self->names))
        return REFUSE("--rating names %s twice", NAMES[rating]);
    self->ratings[self->rating_count] = (polya_rating)rating;
    self->names[self->rating_count++] = NAMES[rating];
    return EXIT_DONE;
}

/* Of names that are joined by commas. */
static exit_code add_ratings(rater *self, const char *list)
{
    for (const char *at = list;; at++) {
        const size_t length = strcspn(at, ",");
        if (length == 0)
            return REFUSE("--rating lacks a name in '%s'", list);
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)length, at);
        const exit_code code = add_rating(self, name);
        at += length;
        if (code != EXIT_DONE || !*at)
            return code;
    }
}

static exit_code read_ratings(rater *self, const arguments *args)
{
    const bool explains = has_option(args, &explain_option);
    if (!has_option(args, &rating_option))
        return add_ratings(self, explains ? "W" : "W,B,BxB,depth");
    const char *lists[MAX_GIVEN_OPTIONS + 1];
    const size_t count = option_values(lists, args, &rating_option);
    exit_code code = EXIT_DONE;
    for (size_t i = 0; code == EXIT_DONE && i < count; i++)
        code = add_ratings(self, lists[i]);
    if (code == EXIT_DONE && explains && self->rating_count > 1)
        return REFUSE("--explain shows the steps of one rating, and --rating names %zu",
                      self->rating_count);
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    rater self = {.max_length = USUAL_LENGTH};
    exit_code code = read_ratings(&self, args);
    if (code == EXIT_DONE)
        code = read_option_number(&self.max_length, args, &max_length_option, 0,
                                  POLYA_MAX_CHAIN_LENGTH);
    if (code != EXIT_DONE)
        return code;
    const bool explains = has_option(args, &explain_option);
    code = sudoku_run_all(ctx, args,
                          (sudoku_task){.answer = explains ? explain : answer,
                                        .prepare = explains ? NULL : rate_batch,
                                        .needs_nines = true,
                                        .columns = self.rating_count > 1 ? self.names : NULL,
                                        .line_column = explains ? NULL : self.names[0],
                                        .own = &self});
    free(self.values);
    return code;
}

const command sudoku_rate_command = {
    .name = "sudoku rate",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &rating_option, &explain_option, &max_length_option),
    .summary = "rate 9x9 Sudoku puzzles: W, B, BxB and T&E depth",
    .details =
        "Each gets a line: a number, >14 past --max-length, - where the rating does not apply,\n"
        "`none` or `multiple`. Several ratings make a table, which has all four by default.\n"
        "--explain shows the steps of one rating, W by default. These are Berthier's ratings;\n"
        "Sudoku Explainer's are not offered.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku rate " SAMPLE_PUZZLE " --explain",
    .run = run,
};
