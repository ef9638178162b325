#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/orbit/group_operand.h"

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
    .options =
        COMMAND_OPTIONS(GROUP_OPTIONS, &group_method_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "give the cycle index of a permutation group",
    .details =
        "Each row is a cycle type, such as 1^3 2^6, and how many elements have it.\n\n" GROUP_HELP
        "\n\n" GROUP_METHODS_HELP,
    .examples = "polya orbits index hypercube:3",
    .run = run,
};
