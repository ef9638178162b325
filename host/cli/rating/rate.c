#include "cli/command.h"
#include "cli/rating/rating_options.h"
#include "cli/values.h"

#include <polya/rating.h>

#include <stdlib.h>
#include <string.h>

/* In the order of polya_rating. */
static const char *const NAMES[] = {"W", "B", "BxB", "depth", NULL};

static const option_spec rating_option = {
    .name = "rating", .value = "NAME", .rank = 350, .help = "only this rating", .choices = NAMES};

enum { RATING_COUNT = 4, USUAL_LENGTH = 14 };

typedef struct {
    size_t first, end; /* The ratings that are asked for. */
    uint32_t max_length;
    size_t count;
    int32_t *values; /* By rating, and then by puzzle. */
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
    const double ratings = (double)(self->end - self->first);
    for (size_t i = self->first; status == POLYA_OK && i < self->end; i++) {
        const double done = (double)(i - self->first);
        batch_progress_step(&run->progress, done / ratings, (done + 1) / ratings);
        status = polya_sudoku_rate(run->ctx, self->values + i * count, run->solver, run->puzzles,
                                   count, (polya_rating)i, self->max_length);
    }
    return report_status(run->ctx, status);
}

static exit_code answer(sudoku_run *run, size_t index)
{
    const rater *self = run->task.own;
    char room[RATING_COUNT][POLYA_RATING_TEXT_SIZE];
    const char *texts[RATING_COUNT] = {NULL};
    for (size_t i = self->first; i < self->end; i++)
        texts[i - self->first] =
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
        report_status(run->ctx, polya_sudoku_explain(run->ctx, &value, &steps, run->solver,
                                                     sudoku_puzzle(run, index),
                                                     (polya_rating)self->first, self->max_length));
    char text[LONGEST_GRID_TEXT];
    if (code == EXIT_DONE)
        code = sudoku_write_line(run, index, polya_rating_text(text, value, self->max_length));
    for (size_t row = 0; code == EXIT_DONE && row < polya_table_rows(steps); row++) {
        const char *chain = polya_table_text(steps, row, 1);
        snprintf(text, sizeof text, "  %s%s%s ==> %s\n", polya_table_text(steps, row, 0),
                 *chain ? ": " : "", chain, polya_table_text(steps, row, 2));
        code = stream_write(&run->out, text, strlen(text));
    }
    polya_table_free(steps);
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    rater self = {.end = RATING_COUNT, .max_length = USUAL_LENGTH};
    exit_code code = read_option_choice(&self.first, args, &rating_option);
    if (code == EXIT_DONE)
        code = read_option_number(&self.max_length, args, &max_length_option, 0,
                                  POLYA_MAX_CHAIN_LENGTH);
    if (code != EXIT_DONE)
        return code;
    const bool explains = has_option(args, &explain_option);
    const bool is_table = !has_option(args, &rating_option) && !explains;
    self.end = is_table ? RATING_COUNT : self.first + 1;
    code = sudoku_run_all(ctx, args,
                          (sudoku_task){.answer = explains ? explain : answer,
                                        .prepare = explains ? NULL : rate_batch,
                                        .needs_nines = true,
                                        .columns = is_table ? NAMES : NULL,
                                        .line_column = explains ? NULL : NAMES[self.first],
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
        "`none` or `multiple`. Without --rating there is a table of all four, and --explain\n"
        "shows whips. These are Berthier's ratings; Sudoku Explainer's are not "
        "offered.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku rate " SAMPLE_PUZZLE " --explain",
    .run = run,
};
