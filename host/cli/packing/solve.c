#include "cli/command.h"
#include "cli/output/stream.h"
#include "cli/packing/puzzle_operand.h"
#include "cli/values.h"

static exit_code solve(polya_context *ctx, const arguments *args, const polya_puzzle *puzzle,
                       polya_up_to up_to)
{
    polya_packings *packings = NULL;
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_packings_open(ctx, &packings, puzzle, up_to));
    if (code != EXIT_DONE)
        return code;
    stream out;
    uint64_t count = 0;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    const bool draws = name_ends_with(out.path, ".svg") || name_ends_with(out.path, ".svg.gz");
    if (code == EXIT_DONE)
        code = report_status(ctx, (draws ? polya_packings_draw : polya_packings_write)(
                                      ctx, &count, out.to, out.path, packings,
                                      has_option(args, &all_option) ? UINT64_MAX : 1));
    polya_packings_free(packings);
    return stream_close_solutions(&out, code, count);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    return puzzle_operand_run(ctx, args, solve);
}

const command pack_solve_command = {
    .name = "pack solve",
    .operands = "FIGURE",
    .least_operands = 1,
    .most_operands = 1,
    .svg_use = DRAWS_FOR_SVG_NAME,
    .options = COMMAND_OPTIONS(PUZZLE_OPTIONS, &all_option, &output_option),
    .summary = "show how to pack pieces into a figure",
    .details =
        "A solution is lettered layers, top first, or with -o FILE.svg a picture.\n\n" PUZZLE_HELP,
    .examples = "polya pack solve 3x3x3\n"
                "  polya pack solve 3x20 --pieces pentomino --all -o strips.svg",
    .run = run,
};
