#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"
#include "cli/values.h"

#include <polya/replacement.h>

#include <inttypes.h>
#include <string.h>

enum {
    DIGITS,
    UNIT,
    CELLS,
    SOLUTIONS,
    DEPTH,
    WHIPS,
    MAPPING,
    SOLUTION,
    DEPTH_BEFORE,
    WHIPS_BEFORE,
    CELL_COUNT = 81
};

static const char *const COLUMNS[] = {"digits",       "unit",     "cells",   "solutions",
                                      "depth",        "W",        "mapping", "solution",
                                      "depth_before", "W_before", NULL};

/* The sukaku's own names, x, y and z, are drawn only where they stand for digits. */
static exit_code explain(sudoku_run *run, size_t index, const polya_table *found,
                         const uint32_t *start)
{
    const char *best[WHIPS_BEFORE + 1];
    for (size_t column = 0; column <= WHIPS_BEFORE; column++)
        best[column] = polya_table_text(found, 0, column);
    uint32_t renamed = 0;
    if (!strchr(best[CELLS], 'n'))
        read_digit_set(&renamed, best[DIGITS], "digits");
    uint32_t sukaku[CELL_COUNT];
    memcpy(sukaku, polya_replacer_sukaku(run->task.own, 0), sizeof sukaku);
    char text[LONGEST_GRID_TEXT];
    char *to = text + sprintf(text, "After singles, with depth %s and W %s:\n", best[DEPTH_BEFORE],
                              best[WHIPS_BEFORE]);
    to = format_pencilmarks(to, start, 0);
    to += sprintf(to, "\nWe rename %s%s, and fix them in %s (%s):\n", renamed ? "" : "the lines ",
                  best[DIGITS], best[CELLS], best[UNIT]);
    to = format_pencilmarks(to, sukaku, renamed);
    polya_sudoku_apply_singles(sukaku);
    to = format_pencilmarks(stpcpy(to, "\nWith singles we get:\n"), sukaku, renamed);
    if (strcmp(best[SOLUTIONS], "1") == 0)
        to += sprintf(to, "\nThis has one solution, with depth %s and W %s.", best[DEPTH],
                      best[WHIPS]);
    else
        to += sprintf(to, "\nThis has %s solutions, and is not rated.", best[SOLUTIONS]);
    sprintf(to, " The givens say %s:\n%s\n", best[MAPPING], best[SOLUTION]);
    return sudoku_write_line(run, index, text);
}

static exit_code write_found(sudoku_run *run, size_t index, const polya_table *found)
{
    uint32_t start[CELL_COUNT];
    memcpy(start, sudoku_puzzle(run, index), sizeof start);
    polya_sudoku_apply_singles(start);
    const uint32_t *best = polya_replacer_sukaku(run->task.own, 0);
    if (!best)
        say("puzzle %" PRIu64 " has no usable unit after singles", run->number);
    if (run->table)
        return sudoku_write_rows(run, index, found);
    if (run->args->values[OPTION_EMIT])
        return sudoku_emit(run, index, best ? best : start);
    return best ? explain(run, index, found, start)
                : sudoku_write_line(run, index, "no usable unit");
}

static exit_code answer(sudoku_run *run, size_t index)
{
    polya_table *found = NULL;
    uint64_t solutions = 0;
    exit_code code =
        report_status(run->ctx, polya_replacer_run(run->ctx, &found, &solutions, run->task.own,
                                                   sudoku_puzzle(run, index)));
    if (code == EXIT_DONE)
        code = solutions == 1 ? write_found(run, index, found)
                              : sudoku_write_line(run, index, solutions == 0 ? "none" : "multiple");
    polya_table_free(found);
    return code;
}

static exit_code configure(polya_context *ctx, polya_replacer *replacer, const arguments *args)
{
    const char *const *values = args->values;
    uint32_t digits = 0;
    uint32_t length = 0;
    uint64_t limit = 0;
    exit_code code = read_optional_long(&limit, values[OPTION_LIMIT], "--limit");
    if (code == EXIT_DONE && values[OPTION_DIGITS])
        code = read_digit_set(&digits, values[OPTION_DIGITS], "--digits");
    if (code == EXIT_DONE && values[OPTION_MAX_LENGTH])
        code = read_number(&length, values[OPTION_MAX_LENGTH], "--max-length", 0,
                           POLYA_MAX_CHAIN_LENGTH);
    if (code != EXIT_DONE)
        return code;
    polya_status status =
        polya_replacer_set_space(ctx, replacer, values[OPTION_SPACE] ? values[OPTION_SPACE] : "rc");
    if (status == POLYA_OK)
        status = polya_replacer_set_values(ctx, replacer, digits);
    if (status == POLYA_OK && values[OPTION_UNIT])
        status = polya_replacer_set_unit(ctx, replacer, values[OPTION_UNIT]);
    if (status == POLYA_OK && values[OPTION_MAX_LENGTH])
        status = polya_replacer_set_max_length(ctx, replacer, length);
    if (status == POLYA_OK && values[OPTION_LIMIT])
        status = polya_replacer_set_limit(ctx, replacer, limit);
    return report_status(ctx, status);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_replacer *replacer = NULL;
    exit_code code = arguments_exclude(args, OPTION(EXPLAIN) | OPTION(EMIT));
    if (code == EXIT_DONE)
        code = sudoku_check_emit(args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_replacer_new(ctx, &replacer));
    if (code == EXIT_DONE)
        code = configure(ctx, replacer, args);
    const bool is_table = !args->values[OPTION_EXPLAIN] && !args->values[OPTION_EMIT];
    if (code == EXIT_DONE)
        code = sudoku_run_all(ctx, args,
                              (sudoku_task){.answer = answer,
                                            .needs_nines = true,
                                            .columns = is_table ? COLUMNS : NULL,
                                            .own = replacer});
    polya_replacer_free(replacer);
    return code;
}

const command sudoku_replace_command = {
    .name = "sudoku replace",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = SUDOKU_OPTIONS | OPTION(DIGITS) | OPTION(UNIT) | OPTION(SPACE) | OPTION(EXPLAIN) |
               OPTION(EMIT) | OPTION(MAX_LENGTH) | OPTION(LIMIT),
    .summary = "try eleven's replacement method in every unit",
    .details =
        "After singles, it renames each set of two to four digits that fills as many cells of\n"
        "a unit, and then solves, rates and maps back. The simplest comes first, and --explain\n"
        "and --emit show that one. Whips go to 8, and solutions are counted to "
        "1000.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku replace " SAMPLE_PUZZLE " --explain",
    .run = run,
};
