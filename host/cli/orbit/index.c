#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/orbit/group_operand.h"

/* In the order of table_format. */
static const option_spec index_format_option = {
    .name = "format",
    .value = "FORMAT",
    .rank = 620,
    .help = "how to write the cycle index",
    .choices = CHOICES("tsv", "csv", "json", "bfile", "polynomial")};

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_group *group = NULL;
    const exit_code code = group_operand_read(ctx, &group, args);
    if (code != EXIT_DONE)
        return code;
    polya_job *job = NULL;
    const polya_status status = polya_cycle_index_job_new(ctx, &job, group);
    polya_group_free(group);
    return count_job_run(ctx, args, status, job,
                         (const char *const[]){"cycle_type", "elements", NULL});
}

const command orbits_index_command = {
    .name = "orbits index",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, &group_method_option, LONG_RUN_OPTIONS,
                               &index_format_option, &column_option, &output_option),
    .summary = "give the cycle index of a permutation group",
    .details = "Each row is a cycle type, such as 1^3 2^6, and how many elements have it.\n"
               "--format polynomial gives one line in x_1, x_2, ..., as GAP and Sage read "
               "it.\n\n" GROUP_HELP "\n\n" GROUP_METHODS_HELP,
    .examples = "polya orbits index hypercube:3\n"
                "  polya orbits index cube:faces --rotations --format polynomial",
    .run = run,
};
