#include "cli/command.h"
#include "cli/cover/cover_list.h"
#include "cli/output/list.h"
#include "cli/sudoku/sudoku_run.h"

#include <stdlib.h>

/* All solutions of one puzzle, as exact covers. */
typedef struct {
    cover_list covers;
    sudoku_run *run;
    size_t index;
} listing;

/* An option's text starts with its cell and its digit: "c17 d4". */
static exit_code write_solution(stream *out, const void *item, void *state)
{
    (void)out; /* The run has it, or a table in its place. */
    const listing *self = state;
    const uint32_t *options = item;
    uint8_t digits[POLYA_MAX_SUDOKU_CELLS] = {0};
    for (size_t i = 0; i < self->covers.option_count; i++) {
        char *rest = NULL;
        const unsigned long cell =
            strtoul(polya_cover_option(self->covers.cover, options[i]) + 1, &rest, 10);
        digits[cell] = (uint8_t)strtoul(rest + 2, NULL, 10);
    }
    return sudoku_write_grid(self->run, self->index, digits);
}

static exit_code list_solutions(sudoku_run *run, size_t index)
{
    listing self = {.run = run, .index = index};
    polya_status status =
        polya_sudoku_to_cover(run->ctx, &self.covers.cover, sudoku_puzzle(run, index),
                              run->style.box_rows, run->style.box_columns);
    if (status == POLYA_OK)
        status = polya_cover_solutions_open(run->ctx, &self.covers.solutions, self.covers.cover);
    exit_code code = report_status(run->ctx, status);
    if (code == EXIT_DONE)
        code =
            list_append(run->ctx, &run->out, (list_source){&self, cover_list_next, write_solution});
    cover_list_clear(&self.covers);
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
