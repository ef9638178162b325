#include "cli/command.h"
#include "cli/polycube/shape_files.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    if ((args->word_count == 2) == has_option(args, &output_option))
        return REFUSE("`polya polycubes convert` needs one OUT, or - for standard output");
    shape_target target;
    polya_shapes *shapes = NULL;
    exit_code code = shape_target_read(
        ctx, &target, args->word_count == 2 ? args->words[1] : option_value(args, &output_option),
        args);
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
    .options = COMMAND_OPTIONS(&shape_input_format_option, SHAPE_OUTPUT_OPTIONS),
    .summary = "check polycubes, and write them in another format",
    .details = "Each shape keeps its place and its orientation.\n\n" SHAPE_INPUT_HELP
               "\n\n" SHAPE_OUTPUT_HELP,
    .examples = "polya polycubes list 8 | polya polycubes convert - eight.pcube",
    .run = run,
};
