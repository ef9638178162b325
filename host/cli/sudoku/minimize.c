#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"
#include "cli/values.h"

#include <polya/generate.h>

#include <inttypes.h>

/* The minimal puzzles take the place of the solutions. */
static exit_code minimize_batch(sudoku_run *run, size_t count)
{
    batch_progress_step(&run->progress, 0, 1);
    return report_status(run->ctx, polya_sudoku_minimize(run->ctx, run->solutions, run->counts,
                                                         run->solver, run->puzzles, count,
                                                         *(const uint64_t *)run->task.own));
}

static exit_code answer(sudoku_run *run, size_t index)
{
    if (!has_only_clues(&run->style, sudoku_puzzle(run, index)))
        return REFUSE("puzzle %" PRIu64 " has pencilmarks, and only clues can be removed",
                      run->number);
    if (run->counts[index] != 1)
        return REFUSE("puzzle %" PRIu64 " has %s, so no minimal puzzle lies within it", run->number,
                      run->counts[index] == 0 ? "no solution" : "several solutions");
    return sudoku_write_grid(run, index, run->solutions + index * run->style.cells);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint64_t seed = 1;
    const exit_code code = read_option_long(&seed, args, &seed_option);
    const sudoku_task task = {.answer = answer,
                              .prepare = minimize_batch,
                              .solves = true,
                              .keeps_solutions = true,
                              .needs_plain_clues = true,
                              .limit = 2,
                              .line_column = "minimal",
                              .own = &seed};
    return code != EXIT_DONE ? code : sudoku_run_all(ctx, args, task);
}

const command sudoku_minimize_command = {
    .name = "sudoku minimize",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &seed_option, &draw_option),
    .summary = "remove clues from Sudoku puzzles until none can go",
    .details =
        "Each puzzle or finished grid gets a line: a minimal puzzle within it. Clues are tried\n"
        "in a random order, so another seed may leave fewer.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku minimize 1234341221434321",
    .run = run,
};
