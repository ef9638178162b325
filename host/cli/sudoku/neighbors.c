#include "cli/command.h"
#include "cli/output/list.h"
#include "cli/sudoku/sudoku_run.h"
#include "cli/values.h"

#include <polya/generate.h>

static const option_spec remove_option = {
    .name = "remove", .value = "R", .rank = 200, .help = "clues to remove, 0 to 3 (default 1)"};
static const option_spec add_option = {
    .name = "add", .value = "A", .rank = 210, .help = "clues to add, 0 to 3 (default 1)"};

typedef struct {
    sudoku_run *run;
    size_t index;
} listing;

static polya_status next_neighbor(polya_context *ctx, const void **item, void *state)
{
    const uint8_t *digits = NULL;
    const polya_status status =
        polya_sudoku_neighbors_next(ctx, &digits, ((listing *)state)->run->task.own);
    *item = digits;
    return status;
}

static exit_code write_neighbor(stream *out, const void *item, void *state)
{
    (void)out; /* The run has it, or a table in its place. */
    const listing *self = state;
    return sudoku_write_grid(self->run, self->index, item);
}

static exit_code answer(sudoku_run *run, size_t index)
{
    const exit_code code = report_status(
        run->ctx, polya_sudoku_neighbors_start(run->ctx, run->task.own, sudoku_puzzle(run, index)));
    if (code != EXIT_DONE)
        return code;
    return list_append(run->ctx, &run->out,
                       (list_source){&(listing){run, index}, next_neighbor, write_neighbor});
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint32_t removed = 1;
    uint32_t added = 1;
    polya_sudoku_neighbors *neighbors = NULL;
    exit_code code = read_option_number(&removed, args, &remove_option, 0, POLYA_MAX_CHANGED_CLUES);
    if (code == EXIT_DONE)
        code = read_option_number(&added, args, &add_option, 0, POLYA_MAX_CHANGED_CLUES);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_sudoku_neighbors_new(ctx, &neighbors, removed, added));
    if (code == EXIT_DONE)
        code = sudoku_run_all(ctx, args,
                              (sudoku_task){.answer = answer,
                                            .needs_nines = true,
                                            .needs_plain_clues = true,
                                            .line_column = "neighbor",
                                            .own = neighbors});
    polya_sudoku_neighbors_free(neighbors);
    return code;
}

const command sudoku_neighbors_command = {
    .name = "sudoku neighbors",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &remove_option, &add_option, &draw_option),
    .summary = "list the 9x9 Sudoku puzzles that differ in a few clues",
    .details = "A neighbour has one solution, lacks R clues of the puzzle, and has A others. Each\n"
               "class of equivalent neighbours gets one line, over all the inputs.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku neighbors " SAMPLE_PUZZLE,
    .run = run,
};
