#include "cli/command.h"
#include "cli/output/stream.h"
#include "cli/polycube/shape_files.h"

static const option_spec as_given_option = {
    .name = "as-given", .rank = 50, .help = "do not turn the shapes; z points up"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_shapes *shapes = NULL;
    exit_code code = stream_check(ctx, args);
    if (code == EXIT_DONE)
        code = shape_file_read(ctx, &shapes, args);
    if (code != EXIT_DONE)
        return code;
    stream out;
    code = stream_open(ctx, &out, option_value(args, &output_option));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_shapes_draw(ctx, out.to, out.path, shapes,
                                                    !has_option(args, &as_given_option)));
    polya_shapes_free(shapes);
    return stream_close(&out, code);
}

const command polycubes_draw_command = {
    .name = "polycubes draw",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .svg_use = DRAWS_ALWAYS,
    .options = COMMAND_OPTIONS(&shape_input_format_option, &as_given_option, &output_option),
    .summary = "draw polycubes on an SVG sheet",
    .details =
        "Each shape is rotated, never reflected, so that the fewest of its cubes are hidden.\n"
        "A sheet has up to 10,000 shapes.\n\n" SHAPE_INPUT_HELP,
    .examples = "polya polycubes list 5 | polya polycubes draw - -o pentacubes.svg",
    .run = run,
};
