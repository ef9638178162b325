#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"

static exit_code answer(sudoku_run *run, size_t index)
{
    uint8_t digits[POLYA_MAX_SUDOKU_CELLS];
    const exit_code code = report_status(
        run->ctx, polya_sudoku_canonicalize(run->ctx, digits, sudoku_puzzle(run, index)));
    return code != EXIT_DONE ? code : sudoku_write_grid(run, index, digits);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return sudoku_run_all(ctx, args,
                          (sudoku_task){.answer = answer,
                                        .needs_nines = true,
                                        .needs_plain_clues = true,
                                        .line_column = "canonical"});
}

const command sudoku_canon_command = {
    .name = "sudoku canon",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &draw_option),
    .summary = "give the least isomorph of 9x9 Sudoku puzzles",
    .details = "Equivalent puzzles get the same line, so `sort -u` removes them.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku canon " SAMPLE_PUZZLE,
    .run = run,
};
