#include "cli/command.h"
#include "cli/output/print.h"
#include "cli/pattern/pattern_options.h"
#include "cli/relative_error.h"
#include "cli/values.h"

#include <polya/estimate.h>

#include <string.h>

static const option_spec exact_clues_option = {
    .name = "clues", .value = "K", .rank = 200, .help = "only the puzzles with K clues"};
static const option_spec pattern_option = {
    .name = "pattern",
    .value = "P",
    .rank = 205,
    .help = "only those on a pattern: a line of x and dots, or a file"};
static const option_spec error_option = ERROR_OPTION("0.02");
static const option_spec samples_option = {
    .name = "samples", .value = "N", .rank = 325, .help = "take N samples, whatever the error"};

/* Without --box, the pattern gives the boxes. */
static exit_code read_pattern(polya_context *ctx, uint8_t *pattern, uint32_t box[2],
                              const arguments *args)
{
    uint32_t grid[GRID_NUMBERS] = {0};
    polya_pattern_reader *reader = NULL;
    const uint8_t *next = NULL;
    exit_code code = pattern_open_input(ctx, &reader, args, option_value(args, &pattern_option));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_pattern_reader_next(ctx, &next, grid, reader));
    const bool is_whole = next && pattern_grid_is_whole(grid);
    if (is_whole) {
        box[0] = grid[ROWS];
        box[1] = grid[COLUMNS];
        memcpy(pattern, next, (size_t)grid[BANDS] * grid[ROWS] * grid[STACKS] * grid[COLUMNS]);
        code = report_status(ctx, polya_pattern_reader_next(ctx, &next, grid, reader));
    }
    polya_pattern_reader_free(reader);
    if (code == EXIT_DONE && (!is_whole || next))
        return REFUSE("--pattern must hold exactly one pattern, of a whole grid");
    return code;
}

static exit_code read_request(polya_context *ctx, polya_sudoku_estimate **request,
                              const arguments *args)
{
    uint32_t box[2] = {3, 3};
    uint8_t pattern[POLYA_MAX_PATTERN_CELLS];
    uint32_t clues = 0;
    uint64_t seed = 1;
    uint64_t samples = 0;
    double error = 0;
    if (read_box(box, option_value(args, &box_option)) != EXIT_DONE ||
        read_option_number(&clues, args, &exact_clues_option, 0, UINT32_MAX) != EXIT_DONE ||
        read_option_long(&seed, args, &seed_option) != EXIT_DONE ||
        read_option_long(&samples, args, &samples_option) != EXIT_DONE ||
        read_relative_error(&error, option_value_or(args, &error_option, "0")) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    const bool has_pattern = has_option(args, &pattern_option);
    const exit_code code = has_pattern ? read_pattern(ctx, pattern, box, args) : EXIT_DONE;
    if (code != EXIT_DONE)
        return code;
    polya_status status = polya_sudoku_estimate_new(ctx, request, box[0], box[1], seed);
    if (status == POLYA_OK && has_option(args, &exact_clues_option))
        status = polya_sudoku_estimate_set_clues(ctx, *request, clues);
    if (status == POLYA_OK && has_pattern)
        status = polya_sudoku_estimate_set_pattern(ctx, *request, pattern);
    if (status == POLYA_OK && has_option(args, &error_option))
        status = polya_sudoku_estimate_set_error(ctx, *request, error);
    if (status == POLYA_OK && has_option(args, &samples_option))
        status = polya_sudoku_estimate_set_samples(ctx, *request, samples);
    return report_status(ctx, status);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if (has_option(args, &exact_clues_option) && has_option(args, &pattern_option))
        return REFUSE("--clues and --pattern do not combine: a pattern has its number of clues");
    if (has_option(args, &error_option) && has_option(args, &samples_option))
        return REFUSE("--error and --samples do not combine: each says when to stop");
    if (has_option(args, &grid_input_format_option) && !has_option(args, &pattern_option))
        return REFUSE("--input-format is for the file of --pattern");
    polya_sudoku_estimate *request = NULL;
    exit_code code = read_request(ctx, &request, args);
    if (code == EXIT_DONE)
        code = print_check(
            ctx, args,
            (const char *const[]){"quantity", "clues", "value", "standard_error", "samples", NULL});
    if (code == EXIT_DONE) {
        polya_table *table = NULL;
        const polya_status status = polya_sudoku_estimate_run(ctx, &table, request);
        code = print_table(ctx, args, status, table);
    }
    polya_sudoku_estimate_free(request);
    return code;
}

const command sudoku_estimate_command = {
    .name = "sudoku estimate",
    .operands = "",
    .options = COMMAND_OPTIONS(&exact_clues_option, &pattern_option, &error_option, &samples_option,
                               &seed_option, &box_option, &grid_input_format_option, TABLE_OPTIONS),
    .summary = "estimate the number of minimal Sudoku puzzles",
    .details =
        "minimal_puzzles counts them in any position and digits, and per_grid is the mean for a\n"
        "solution grid. per_pattern is up to renaming the digits: on the pattern's own cells, or\n"
        "else the essentially different puzzles over the essentially different patterns.\n"
        "Boxes are 3x3, 2x2, 2x3 or 2x4. A seed gives the same table on every device.",
    .examples = "polya sudoku estimate --error 0.1\n"
                "  polya sudoku estimate --box 2x3 --clues 10 --error 5%",
    .run = run,
};
