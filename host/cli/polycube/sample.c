#include "cli/command.h"
#include "cli/polycube/shape_files.h"
#include "cli/values.h"

/* N is the number of cells here. */
static const option_spec shape_count_option = {
    .name = "count", .value = "M", .rank = 60, .help = "how many to draw (default 1)"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    shape_target target;
    uint32_t cells = 0;
    uint64_t count = 1;
    uint64_t seed = 1;
    polya_shapes *shapes = NULL;
    exit_code code = shape_target_read(ctx, &target, option_value(args, &output_option), args);
    if (code == EXIT_DONE)
        code =
            read_number(&cells, args->words[0], "the number of cells", 1, POLYA_MAX_SAMPLED_CELLS);
    if (code == EXIT_DONE)
        code = read_option_long(&count, args, &shape_count_option);
    if (code == EXIT_DONE)
        code = read_option_long(&seed, args, &seed_option);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_shapes_sample(ctx, &shapes, cells, count, seed));
    return shape_file_write(ctx, code, shapes, target);
}

const command polycubes_sample_command = {
    .name = "polycubes sample",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options = COMMAND_OPTIONS(&shape_count_option, &seed_option, SHAPE_OUTPUT_OPTIONS),
    .summary = "draw uniform random fixed polycubes of N cells",
    .details =
        "N is at most 64. A seed gives the same shapes on every device.\n\n" SHAPE_OUTPUT_HELP,
    .examples = "polya polycubes sample 27 --count 12 --seed 7",
    .run = run,
};
