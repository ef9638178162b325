#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"

#include <stdlib.h>

/* An option's text starts "c17 d4". */
static void read_cover(uint8_t *digits, const polya_cover *cover, const uint32_t *options,
                       size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *rest = NULL;
        const unsigned long cell = strtoul(polya_cover_option(cover, options[i]) + 1, &rest, 10);
        digits[cell] = (uint8_t)strtoul(rest + 2, NULL, 10);
    }
}

static exit_code list_solutions(sudoku_run *run, size_t index)
{
    polya_cover *cover = NULL;
    polya_cover_solutions *solutions = NULL;
    polya_status status = polya_sudoku_to_cover(run->ctx, &cover, sudoku_puzzle(run, index),
                                                run->style.box_rows, run->style.box_columns);
    if (status == POLYA_OK)
        status = polya_cover_solutions_open(run->ctx, &solutions, cover);
    exit_code code = report_status(run->ctx, status);
    while (code == EXIT_DONE) {
        const uint32_t *options = NULL;
        size_t count = 0;
        code = report_status(run->ctx,
                             polya_cover_solutions_next(run->ctx, &options, &count, solutions));
        if (!options)
            break;
        uint8_t digits[POLYA_MAX_SUDOKU_CELLS] = {0};
        read_cover(digits, cover, options, count);
        code = sudoku_write_grid(run, index, digits);
    }
    polya_cover_solutions_free(solutions);
    polya_cover_free(cover);
    return code;
}

static exit_code answer(sudoku_run *run, size_t index)
{
    if (run->counts[index] == 1)
        return sudoku_write_grid(run, index, run->solutions + index * run->style.cells);
    if (run->counts[index] > 1 && has_option(run->args, &all_option))
        return list_solutions(run, index);
    return sudoku_write_line(run, index, run->counts[index] == 0 ? "none" : "multiple");
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return sudoku_run_all(ctx, args,
                          (sudoku_task){.answer = answer,
                                        .solves = true,
                                        .keeps_solutions = true,
                                        .limit = 2,
                                        .line_column = "solution"});
}

const command sudoku_solve_command = {
    .name = "sudoku solve",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &all_option, &draw_option),
    .summary = "solve Sudoku puzzles",
    .details = "Each gets a line: its solution, `none` or `multiple`.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku solve " SAMPLE_PUZZLE " --draw",
    .run = run,
};
