#include "cli/command.h"
#include "cli/polycube/shape_files.h"
#include "cli/values.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    shape_target target;
    uint32_t shard[2];
    polya_job *job = NULL;
    polya_shapes *shapes = NULL;
    exit_code code = shape_target_read(ctx, &target, option_value(args, &output_option), args);
    if (code == EXIT_DONE)
        code = read_shard(shard, option_value(args, &shard_option));
    if (code == EXIT_DONE)
        code = shape_job_new(ctx, &job, args, POLYA_MAX_BOXED_POLYCUBE_CELLS);
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_job_set_shard(ctx, job, shard[0], shard[1]));
    if (code == EXIT_DONE)
        code = report_status(ctx, polya_shapes_list(ctx, &shapes, job));
    polya_job_free(job);
    return shape_file_write(ctx, code, shapes, target);
}

const command polycubes_list_command = {
    .name = "polycubes list",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options = COMMAND_OPTIONS(&kind_option, &within_option, SHAPE_OUTPUT_OPTIONS, &shard_option),
    .summary = "list each polycube of N cells once",
    .details =
        "Shapes are one-sided by default, and in canonical form unless they are fixed. N is at\n"
        "most 20, or 27 with --within. The order is the same on every device, and the shards\n"
        "of a list, in order, make the whole.\n\n" SHAPE_OUTPUT_HELP,
    .examples = "polya polycubes list 5\n"
                "  polya polycubes list 10 --kind free -o ten.pcube --gzip",
    .run = run,
};
