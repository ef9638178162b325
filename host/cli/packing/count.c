#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/packing/puzzle_operand.h"

static const option_spec packing_method_option = METHOD_OPTION("auto", "placements", "cover");

static exit_code count(polya_context *ctx, const arguments *args, const polya_puzzle *puzzle,
                       polya_up_to up_to)
{
    polya_job *job = NULL;
    const polya_status status = polya_packing_job_new(ctx, &job, puzzle, up_to);
    return count_job_run(ctx, args, status, job, (const char *const[]){"packings", NULL});
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return puzzle_operand_run(ctx, args, count);
}

const command pack_count_command = {
    .name = "pack count",
    .operands = "FIGURE",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        COMMAND_OPTIONS(PUZZLE_OPTIONS, &packing_method_option, LONG_RUN_OPTIONS, NUMBER_OPTIONS),
    .summary = "count the ways to pack pieces into a figure",
    .details = PUZZLE_HELP
    "\n\nMethods: placements (the default), or cover, which shares no search code with it.",
    .examples = "polya pack count 3x3x3\n"
                "  polya pack count 6x10 --pieces pentomino --up-to none",
    .run = run,
};
