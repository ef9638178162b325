#include "cli/command.h"
#include "cli/output/stream.h"
#include "cli/packing/output_form.h"
#include "cli/packing/puzzle_operand.h"
#include "cli/values.h"

#include <polya/burrtools.h>

static const option_spec solution_format_option =
    OUTPUT_FORMAT_OPTION("layers", "json", "svg", "stl", "xmpuzzle");

static exit_code read_limit(uint64_t *limit, const arguments *args, output_format format)
{
    const bool lists = has_option(args, &all_option);
    if (lists && format == AS_STL)
        return REFUSE("STL holds the pieces of one solution, so it cannot take --all");
    if (!lists && has_option(args, &limit_option))
        return REFUSE("--limit needs --all; without it there is one solution");
    return read_option_positive(limit, args, &limit_option);
}

static polya_status write_packings(polya_context *ctx, uint64_t *count, const stream *out,
                                   polya_packings *packings, output_form form, uint64_t most)
{
    switch (form.format) {
    case AS_JSON:
        return polya_packings_write_json(ctx, count, out->to, out->path, packings, most);
    case AS_SVG:
        return polya_packings_draw(ctx, count, out->to, out->path, packings, most);
    case AS_STL:
        return polya_packings_write_stl(ctx, count, out->to, out->path, packings, form.sizes.cell,
                                        form.sizes.gap);
    case AS_XMPUZZLE:
        return polya_packings_write_burrtools(ctx, count, out->to, out->path, packings, most);
    default:
        return polya_packings_write(ctx, count, out->to, out->path, packings, most);
    }
}

static exit_code solve(polya_context *ctx, const arguments *args, const polya_puzzle *puzzle,
                       polya_up_to up_to)
{
    const bool lists = has_option(args, &all_option);
    output_form form;
    uint64_t limit = UINT64_MAX;
    polya_packings *packings = NULL;
    exit_code code = output_form_read(ctx, &form, args, &solution_format_option);
    if (code == EXIT_DONE)
        code = read_limit(&limit, args, form.format);
    if (code == EXIT_DONE)
        code = report_status(ctx, (lists ? polya_packings_open
                                         : polya_packings_open_any)(ctx, &packings, puzzle, up_to));
    if (code != EXIT_DONE)
        return code;
    /* A list is numbered even if it ends after one. */
    polya_packings_limit(packings, limit);
    stream out;
    uint64_t count = 0;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    out.is_binary = form.format == AS_STL;
    if (code == EXIT_DONE)
        code = report_status(
            ctx, write_packings(ctx, &count, &out, packings, form, lists ? UINT64_MAX : 1));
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
    .options = COMMAND_OPTIONS(PUZZLE_OPTIONS, &all_option, &limit_option, &solution_format_option,
                               &output_option, PRINT_OPTIONS),
    .summary = "show how to pack pieces into a figure",
    .details = "A solution is lettered layers, top first. -o FILE.svg gives a picture to build\n"
               "from, -o FILE.stl the pieces for a 3D printer, -o FILE.xmpuzzle a file for\n"
               "BurrTools, and --format json each piece's cells.\n\n" PUZZLE_HELP,
    .examples = "polya pack solve 3x3x3\n"
                "  polya pack solve 3x20 --pieces pentomino --all -o strips.svg",
    .run = run,
};
