#include "cli/command.h"
#include "cli/sudoku_run.h"

static exit_code answer(sudoku_run *run, size_t index)
{
    uint8_t digits[POLYA_MAX_SUDOKU_CELLS];
    const exit_code code =
        run->side != 9
            ? (exit_code)REFUSE("a canonical form is for 9x9 puzzles, and one is %ux%u", run->side,
                                run->side)
            : report_status(run->ctx, polya_sudoku_canonicalize(run->ctx, digits,
                                                                run->puzzles + index * run->cells));
    if (code != EXIT_BAD_INPUT)
        return code != EXIT_DONE ? code : sudoku_write_grid(run, index, digits);
    run->verdict = code;
    return sudoku_write_line(run, index, "error");
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return sudoku_run_all(ctx, args, (sudoku_task){.answer = answer});
}

const command sudoku_canon_command = {
    .name = "sudoku canon",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = SUDOKU_OPTIONS | OPTION(DRAW),
    .summary = "give the least isomorph of 9x9 Sudoku puzzles",
    .details = "Equivalent puzzles get the same line, so `sort -u` removes them.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku canon "
                ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1...",
    .run = run,
};
