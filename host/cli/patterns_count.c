#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/values.h"

#include <polya/pattern.h>

enum { BANDS, ROWS, STACKS, COLUMNS, GRID_NUMBERS };

static exit_code read_grid(uint32_t grid[GRID_NUMBERS], const arguments *args)
{
    exit_code code = arguments_exclude(args, OPTION(BOX) | OPTION(BAND) | OPTION(GRID));
    if (code == EXIT_DONE && args->values[OPTION_GRID])
        return read_numbers(grid, GRID_NUMBERS, ',', args->values[OPTION_GRID], "--grid",
                            "BANDS,ROWS,STACKS,COLS, such as 3,3,3,3");
    uint32_t box[2] = {3, 3};
    if (code == EXIT_DONE && args->values[OPTION_BOX])
        code = read_numbers(box, 2, 'x', args->values[OPTION_BOX], "--box", "RxC, such as 2x3");
    if (code == EXIT_DONE && (box[0] == 0 || box[1] == 0))
        code = REFUSE("--box needs at least one row and one column, not '%s'",
                      args->values[OPTION_BOX]);
    grid[BANDS] = args->values[OPTION_BAND] ? 1 : box[1];
    grid[ROWS] = grid[STACKS] = box[0];
    grid[COLUMNS] = box[1];
    return code;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint32_t grid[GRID_NUMBERS] = {0};
    const exit_code code = read_grid(grid, args);
    if (code != EXIT_DONE)
        return code;
    polya_job *job = NULL;
    polya_status status =
        polya_pattern_job_new(ctx, &job, grid[BANDS], grid[ROWS], grid[STACKS], grid[COLUMNS]);
    if (status == POLYA_OK && args->values[OPTION_NO_TRANSPOSE])
        status = polya_pattern_job_set_transpose(ctx, job, false);
    return count_job_run(ctx, args, status, job, (const char *const[]){"patterns", NULL});
}

const command patterns_count_command = {
    .name = "patterns count",
    .operands = "",
    .options = OPTION(BOX) | OPTION(BAND) | OPTION(GRID) | OPTION(NO_TRANSPOSE) | COUNT_OPTIONS,
    .summary = "count the essentially different Sudoku clue patterns",
    .details =
        "A pattern is a set of cells. Two are the same if permuting bands, stacks, rows\n"
        "within a band or columns within a stack, or transposing, turns one into the other.\n"
        "\n"
        "Methods: auto uses a closed form, cosets skips conjugate cosets, and elements counts\n"
        "the cycles of every symmetry on the device.",
    .examples = "polya patterns count\n"
                "  polya patterns count --band --method elements",
    .run = run,
};
