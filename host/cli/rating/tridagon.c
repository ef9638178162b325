#include "cli/command.h"
#include "cli/rating/rating_options.h"

#include <polya/rating.h>

#include <inttypes.h>
#include <string.h>

static exit_code answer(sudoku_run *run, size_t index)
{
    uint32_t puzzle[81];
    memcpy(puzzle, sudoku_puzzle(run, index), sizeof puzzle);
    if (!polya_sudoku_apply_singles(puzzle))
        return sudoku_write_line(run, index, "none");
    polya_table *found = NULL;
    exit_code code =
        report_status(run->ctx, polya_sudoku_find_tridagons(run->ctx, &found, puzzle, puzzle));
    if (code == EXIT_DONE && polya_table_rows(found) == 0)
        say("puzzle %" PRIu64 " has no tridagon after singles", run->number);
    if (code == EXIT_DONE)
        code = run->table ? sudoku_write_rows(run, index, found) : emit_write(run, index, puzzle);
    polya_table_free(found);
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    static const char *const columns[] = {"digits", "cells", "guardians", NULL};
    const exit_code code = emit_check(args);
    return code != EXIT_DONE
               ? code
               : sudoku_run_all(
                     ctx, args,
                     (sudoku_task){.answer = answer,
                                   .needs_nines = true,
                                   .columns = has_option(args, &emit_option) ? NULL : columns});
}

const command sudoku_tridagon_command = {
    .name = "sudoku tridagon",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS, &emit_option),
    .summary = "find tridagons and their guardians",
    .details =
        "After singles, it finds twelve cells in four boxes that three digits cannot fill. One\n"
        "of their other candidates, the guardians, is true. If those share a cell, --emit gives\n"
        "the grid without the three digits there.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku tridagon "
                "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
    .run = run,
};
