#include "cli/command.h"
#include "cli/rating/rating_options.h"
#include "cli/values.h"

#include <polya/replacement.h>

#include <inttypes.h>
#include <string.h>

static const option_spec unit_option = {
    .name = "unit", .value = "c4", .rank = 390, .help = "only this row, column or box"};
static const option_spec space_option = {.name = "space",
                                         .value = "NAME",
                                         .rank = 400,
                                         .help = "rc renames digits, and the others rename lines",
                                         .choices = CHOICES("rc", "rn", "cn", "bn")};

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
    if (has_option(run->args, &emit_option))
        return emit_write(run, index, best ? best : start);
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
    uint32_t digits = 0;
    uint32_t length = 0;
    uint64_t limit = 0;
    exit_code code = read_option_long(&limit, args, &limit_option);
    if (code == EXIT_DONE && has_option(args, &digits_option))
        code = read_digit_set(&digits, option_value(args, &digits_option), "--digits");
    if (code == EXIT_DONE)
        code = read_option_number(&length, args, &max_length_option, 0, POLYA_MAX_CHAIN_LENGTH);
    if (code != EXIT_DONE)
        return code;
    polya_status status =
        polya_replacer_set_space(ctx, replacer, option_value_or(args, &space_option, "rc"));
    if (status == POLYA_OK)
        status = polya_replacer_set_values(ctx, replacer, digits);
    if (status == POLYA_OK && has_option(args, &unit_option))
        status = polya_replacer_set_unit(ctx, replacer, option_value(args, &unit_option));
    if (status == POLYA_OK && has_option(args, &max_length_option))
        status = polya_replacer_set_max_length(ctx, replacer, length);
    if (status == POLYA_OK && has_option(args, &limit_option))
        status = polya_replacer_set_limit(ctx, replacer, limit);
    return report_status(ctx, status);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_replacer *replacer = NULL;
    exit_code code = arguments_exclude(args, OPTIONS(&explain_option, &emit_option));
    if (code == EXIT_DONE)
        code = emit_check(args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_replacer_new(ctx, &replacer));
    if (code == EXIT_DONE)
        code = configure(ctx, replacer, args);
    const bool is_table = !has_option(args, &explain_option) && !has_option(args, &emit_option);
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
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &digits_option, &unit_option, &space_option,
                               &explain_option, &emit_option, &max_length_option, &limit_option),
    .summary = "try eleven's replacement method in every unit",
    .details =
        "After singles, it renames each set of two to four digits that fills as many cells of\n"
        "a unit, and then solves, rates and maps back. The simplest comes first, and --explain\n"
        "and --emit show that one. Whips go to 8, and solutions are counted to "
        "1000.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku replace " SAMPLE_PUZZLE " --explain",
    .run = run,
};
