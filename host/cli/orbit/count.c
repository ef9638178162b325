#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/orbit/question_options.h"

/* The column that tells one group's rows apart; NULL if it has one row. */
static const char *index_column(const arguments *args)
{
    if (has_option(args, &by_weight_option))
        return "weight";
    if (has_option(args, &by_content_option))
        return "content";
    return question_options_have_color_range(args) ? "colors" : NULL;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    const char *columns[4] = {NULL};
    size_t count = 0;
    if (group_operand_is_range(args))
        columns[count++] = "n";
    if (index_column(args))
        columns[count++] = index_column(args);
    columns[count] = has_option(args, &polynomial_option) ? "polynomial" : "orbits";

    polya_job *job = NULL;
    const exit_code code = question_options_job(ctx, &job, &(uint32_t){0}, args);
    if (code == EXIT_DONE)
        return count_job_run(ctx, args, POLYA_OK, job, columns);
    polya_job_free(job);
    return code;
}

const command orbits_count_command = {
    .name = "orbits count",
    .operands = "GROUP",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(GROUP_OPTIONS, &colors_option, &content_option, &sum_option,
                               &by_weight_option, &by_content_option, &polynomial_option,
                               &aperiodic_option, &color_group_option, &group_method_option,
                               LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count colourings up to a permutation group",
    .details = GROUP_HELP
    "\n\nA range of groups, such as graphs:1..40, or of colours, such as 1..10, gives a table.\n"
    "A content may have ranges, as in 2..4,8..10 or 3,any: the count is then over them "
    "all.\n\n" GROUP_METHODS_HELP,
    .examples = "polya orbits count dihedral:12 --colors 3\n"
                "  polya orbits count '(1,2,3,4), (1,3)' --content 2,1,1\n"
                "  polya orbits count cube:faces --rotations --polynomial\n"
                "  polya orbits count cyclic:12 --color-group symmetric\n"
                "  polya orbits count graphs:1..40 --format bfile",
    .run = run,
};
