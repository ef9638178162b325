#include "cli/command.h"
#include "cli/polycube/shape_files.h"

static const option_spec form_option = {.name = "kind",
                                        .value = "KIND",
                                        .rank = 10,
                                        .help = "which shapes are the same (default one-sided)",
                                        .choices = CHOICES("fixed", "one-sided", "free")};
static const option_spec unique_option = {.name = "unique", .rank = 40, .help = "drop repeats"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    shape_target target;
    polya_polycube_kind kind = POLYA_POLYCUBE_ONE_SIDED;
    polya_shapes *shapes = NULL;
    exit_code code = shape_target_read(ctx, &target, option_value(args, &output_option), args);
    if (code == EXIT_DONE)
        code = shape_kind_read(&kind, args);
    if (code == EXIT_DONE)
        code = shape_file_read(ctx, &shapes, args);
    if (code == EXIT_DONE)
        code = report_status(
            ctx, polya_shapes_canonicalize(ctx, &shapes, kind, has_option(args, &unique_option)));
    return shape_file_write(ctx, code, shapes, target);
}

const command polycubes_canon_command = {
    .name = "polycubes canon",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(&form_option, &unique_option, &shape_input_format_option,
                               SHAPE_OUTPUT_OPTIONS),
    .summary = "give the canonical form of each polycube",
    .details =
        "It is the greatest .pcube record among the shape's rotations or, with --kind free,\n"
        "among its reflections too.\n\n" SHAPE_INPUT_HELP "\n\n" SHAPE_OUTPUT_HELP,
    .examples =
        "polya polycubes sample 6 --count 1000 | polya polycubes canon - --kind free --unique",
    .run = run,
};
