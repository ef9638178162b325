#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/packing/count_lines.h"
#include "cli/packing/puzzle_operand.h"

static const option_spec packing_method_option =
    METHOD_OPTION("auto", "memo", "placements", "pruned", "cover", "obstacle");

static exit_code count(polya_context *ctx, const arguments *args, const polya_puzzle *puzzle,
                       polya_up_to up_to)
{
    polya_job *job = NULL;
    const polya_status status = polya_packing_job_new(ctx, &job, puzzle, up_to);
    return count_job_run(ctx, args, status, job, (const char *const[]){"packings", NULL});
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if (args->word_count > 1 && !has_option(args, &each_option))
        return REFUSE("unexpected '%s'; to count several figures, add --each", args->words[1]);
    if (has_option(args, &each_option) || has_option(args, &limit_option))
        return count_lines_run(ctx, args);
    return puzzle_operand_run(ctx, args, count);
}

const command pack_count_command = {
    .name = "pack count",
    .operands = "FIGURE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(PUZZLE_OPTIONS, &each_option, &limit_option, &packing_method_option,
                               LONG_RUN_OPTIONS, NUMBER_OPTIONS),
    .summary = "count the ways to pack pieces into a figure",
    .details = PUZZLE_HELP
    "\n\nWith --limit, the count is L+ once L are found. Several figures need --each."
    "\n\nMethods: memo counts tilings by repeated pieces without visiting them. placements\n"
    "searches, and pruned does so for figures with optional cells. cover shares no search\n"
    "code with them. obstacle proves a count of 0. A short trial chooses.",
    .examples = "polya pack count 3x3x3\n"
                "  polya pack count 5x10 --pieces pentomino:Y --copies any --up-to none",
    .run = run,
};
