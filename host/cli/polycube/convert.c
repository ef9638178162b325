#include "cli/command.h"
#include "cli/output/stream.h"
#include "cli/polycube/print_sizes.h"
#include "cli/polycube/shape_files.h"
#include "cli/values.h"

/* The order of polya_shapes_format, and then STL. */
static const option_spec convert_format_option =
    SHAPE_FORMAT_OPTION("lines", "layers", "pcube", "stl");

static exit_code write_stl(polya_context *ctx, const arguments *args, shape_target target,
                           print_sizes sizes)
{
    polya_shapes *shapes = NULL;
    exit_code code = shape_file_read(ctx, &shapes, args);
    if (code != EXIT_DONE)
        return code;
    stream out;
    code = stream_open_verbatim(ctx, &out, target.path);
    if (code == EXIT_DONE)
        code =
            report_status(ctx, polya_shapes_write_stl(ctx, out.to, out.path, shapes, sizes.cell,
                                                      sizes.gap, target.gzip != POLYA_GZIP_NONE));
    polya_shapes_free(shapes);
    return stream_close(&out, code);
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    if ((args->word_count == 2) == has_option(args, &output_option))
        return REFUSE("`polya polycubes convert` needs one OUT, or - for standard output");
    shape_target target;
    polya_shapes *shapes = NULL;
    exit_code code = shape_target_read(
        ctx, &target, args->word_count == 2 ? args->words[1] : option_value(args, &output_option),
        args);
    print_sizes sizes;
    if (code == EXIT_DONE)
        code = print_sizes_read(ctx, &sizes, args, target.is_stl);
    if (code == EXIT_DONE && target.is_stl)
        return write_stl(ctx, args, target, sizes);
    if (code == EXIT_DONE)
        code = shape_file_read(ctx, &shapes, args);
    return shape_file_write(ctx, code, shapes, target);
}

const command polycubes_convert_command = {
    .name = "polycubes convert",
    .operands = "IN OUT",
    .least_operands = 1,
    .most_operands = 2,
    .operand_use = OPERANDS_ARE_IN_AND_OUT,
    .options = COMMAND_OPTIONS(&shape_input_format_option, &gzip_option, &convert_format_option,
                               &output_option, PRINT_OPTIONS),
    .summary = "check polycubes, and write them in another format",
    .details = "Each shape keeps its place and its orientation.\n\n" SHAPE_INPUT_HELP
               "\n\n" SHAPE_OUTPUT_HELP "\n\n"
               "With .stl, or --format stl, they lie side by side for a 3D printer, with z up.",
    .examples = "polya polycubes list 8 | polya polycubes convert - eight.pcube\n"
                "  polya polycubes list 4 | polya polycubes convert - four.stl --cell-size 15",
    .run = run,
};
