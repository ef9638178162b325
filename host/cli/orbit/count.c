#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/orbit/group_operand.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_job *job = NULL;
    const exit_code code = group_operand_job(ctx, &job, &(uint32_t){0}, args);
    if (code != EXIT_DONE) {
        polya_job_free(job);
        return code;
    }
    const char *const columns[] = {has_option(args, &by_weight_option) ? "weight" : "n", "orbits",
                                   NULL};
    const bool is_table = has_option(args, &by_weight_option) || group_operand_is_range(args);
    return count_job_run(ctx, args, POLYA_OK, job, columns + !is_table);
}

const command orbits_count_command = {
    .name = "orbits count",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options =
        COMMAND_OPTIONS(GROUP_OPTIONS, &colors_option, &content_option, &sum_option,
                        &by_weight_option, &group_method_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count colourings up to a permutation group",
    .details = GROUP_HELP "\nA range, such as graphs:1..40, gives a table.\n\n" GROUP_METHODS_HELP,
    .examples = "polya orbits count dihedral:12 --colors 3\n"
                "  polya orbits count '(1,2,3,4), (1,3)' --content 2,1,1\n"
                "  polya orbits count graphs:1..40 --format bfile",
    .run = run,
};
