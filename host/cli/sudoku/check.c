#include "cli/command.h"
#include "cli/sudoku/sudoku_run.h"

#include <string.h>

static void append_cells(char *text, const sudoku_run *run, const bool *is_marked)
{
    char *to = text + strlen(text);
    for (uint32_t cell = 0, named = 0; cell < run->style.cells; cell++)
        if (is_marked[cell])
            to += sprintf(to, "%cr%uc%u", named++ > 0 ? ',' : ' ', cell / run->style.side + 1,
                          cell % run->style.side + 1);
}

static exit_code describe_unique(char *text, sudoku_run *run, size_t index)
{
    const uint32_t *puzzle = sudoku_puzzle(run, index);
    uint32_t clues = 0;
    for (uint32_t cell = 0; cell < run->style.cells; cell++)
        clues += __builtin_popcount(puzzle[cell]) == 1;
    if (clues == run->style.cells || !has_only_clues(&run->style, puzzle)) {
        sprintf(text, "unique %s", clues == run->style.cells ? "finished" : "pencilmarks");
        return EXIT_DONE;
    }
    bool is_redundant[POLYA_MAX_SUDOKU_CELLS] = {false};
    const polya_status status =
        polya_sudoku_find_redundant(run->ctx, is_redundant, run->solver, puzzle);
    sprintf(text, "unique %s",
            memchr(is_redundant, true, run->style.cells) ? "redundant" : "minimal");
    append_cells(text, run, is_redundant);
    return report_status(run->ctx, status);
}

static exit_code answer(sudoku_run *run, size_t index)
{
    char text[LONGEST_GRID_TEXT] = "conflict";
    bool is_in_conflict[POLYA_MAX_SUDOKU_CELLS];
    exit_code code = EXIT_DONE;
    if (run->counts[index] == 1)
        code = describe_unique(text, run, index);
    else if (polya_sudoku_find_conflicts(is_in_conflict, sudoku_puzzle(run, index),
                                         run->style.box_rows, run->style.box_columns) > 0)
        append_cells(text, run, is_in_conflict);
    else
        sprintf(text, "%s", run->counts[index] == 0 ? "none" : "multiple");
    if (run->counts[index] != 1 && run->verdict == EXIT_DONE)
        run->verdict = EXIT_CHECK_FAILED;
    return code != EXIT_DONE ? code : sudoku_write_line(run, index, text);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return sudoku_run_all(
        ctx, args,
        (sudoku_task){.answer = answer, .solves = true, .limit = 2, .line_column = "verdict"});
}

const command sudoku_check_command = {
    .name = "sudoku check",
    .operands = "INPUT...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(SUDOKU_OPTIONS),
    .summary = "check Sudoku puzzles and finished grids",
    .details =
        "Each gets a line: `conflict` and the cells, `none`, `multiple`, or `unique` and then\n"
        "`minimal`, `finished`, `pencilmarks`, or `redundant` and the clues of which any one can\n"
        "go. The exit code is 1 unless all are unique.\n\n" SUDOKU_HELP,
    .examples = "polya sudoku check 1234341221434321",
    .run = run,
};
