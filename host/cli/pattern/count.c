#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/pattern/pattern_options.h"

static const option_spec by_clues_option = {
    .name = "by-clues", .rank = 170, .help = "a table by the number of clues"};
static const option_spec by_map_option = {
    .name = "by-map", .rank = 180, .help = "a table by the clues in each box"};
static const option_spec pattern_method_option =
    METHOD_OPTION("auto", "cosets", "elements", "orderly");

#define BY_OPTIONS &by_clues_option, &by_map_option, &by_class_option

static polya_pattern_table read_table(const arguments *args)
{
    if (has_option(args, &by_clues_option))
        return POLYA_PATTERNS_BY_CLUES;
    if (has_option(args, &by_map_option))
        return POLYA_PATTERNS_BY_MAP;
    return has_option(args, &by_class_option) ? POLYA_PATTERNS_BY_CLASS : POLYA_PATTERNS_TOTAL;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    const polya_pattern_table table = read_table(args);
    uint32_t grid[GRID_NUMBERS] = {0};
    polya_job *job = NULL;
    exit_code code = arguments_exclude(args, OPTIONS(BY_OPTIONS));
    if (code == EXIT_DONE)
        code = pattern_read_job(ctx, &job, grid, args);
    if (code != EXIT_DONE) {
        polya_job_free(job);
        return code;
    }
    static const char *const columns[] = {"clues", "patterns", NULL};
    const polya_status status =
        table == POLYA_PATTERNS_TOTAL ? POLYA_OK : polya_pattern_job_set_table(ctx, job, table);
    return count_job_run(
        ctx, args, status, job,
        table >= POLYA_PATTERNS_BY_MAP ? NULL : columns + (table == POLYA_PATTERNS_TOTAL));
}

const command patterns_count_command = {
    .name = "patterns count",
    .operands = "",
    .options = COMMAND_OPTIONS(PATTERN_OPTIONS, BY_OPTIONS, &pattern_method_option,
                               LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count the essentially different Sudoku clue patterns",
    .details = PATTERN_HELP
    "\n\n"
    "Methods: auto uses a closed form where there is one, cosets skips conjugate cosets,\n"
    "elements counts the cycles of every symmetry, and orderly generates every pattern.",
    .examples = "polya patterns count --clues 17\n"
                "  polya patterns count --clues 17..21 --by-clues\n"
                "  polya patterns count --band --by-map",
    .run = run,
};
