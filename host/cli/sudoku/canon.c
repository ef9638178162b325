#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"

#include <inttypes.h>

enum { CELLS = 81 };

static const option_spec automorphisms_option = {
    .name = "automorphisms", .rank = 300, .help = "add a tab and the number of automorphisms"};

static exit_code answer(sudoku_run *run, size_t index)
{
    uint8_t digits[CELLS];
    const exit_code code = report_status(
        run->ctx, polya_sudoku_canonicalize(run->ctx, digits, sudoku_puzzle(run, index)));
    return code != EXIT_DONE ? code : sudoku_write_grid(run, index, digits);
}

static exit_code answer_with_automorphisms(sudoku_run *run, size_t index)
{
    uint8_t digits[CELLS];
    uint32_t count = 0;
    const exit_code code =
        report_status(run->ctx, polya_sudoku_count_automorphisms(run->ctx, &count, digits,
                                                                 sudoku_puzzle(run, index)));
    if (code != EXIT_DONE)
        return code;
    char text[CELLS + sizeof "\t4294967295"];
    char *end = format_line(text, &run->style, digits);
    *end = run->table ? '\0' : '\t';
    sprintf(end + 1, "%" PRIu32, count);
    return run->table ? sudoku_write_row(run, index, (const char *[]){text, end + 1})
                      : sudoku_write_line(run, index, text);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    static const char *const columns[] = {"canonical", "automorphisms", NULL};
    const exit_code code = arguments_exclude(args, OPTIONS(&automorphisms_option, &draw_option));
    if (code != EXIT_DONE)
        return code;
    const bool counts = has_option(args, &automorphisms_option);
    const bool is_table = has_option(args, &format_option) || has_option(args, &column_option);
    return sudoku_run_all(ctx, args,
                          (sudoku_task){.answer = counts ? answer_with_automorphisms : answer,
                                        .needs_nines = true,
                                        .needs_plain_clues = true,
                                        .columns = counts && is_table ? columns : NULL,
                                        .line_column = "canonical"});
}

const command sudoku_canon_command = {
    .name = "sudoku canon",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &automorphisms_option, &draw_option),
    .summary = "give the least isomorph of 9x9 Sudoku puzzles",
    .details = "Equivalent puzzles get the same line, so `sort -u` removes them. An automorphism\n"
               "is a symmetry of the grid that keeps the puzzle, up to renaming the "
               "digits.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku canon " SAMPLE_PUZZLE,
    .run = run,
};
