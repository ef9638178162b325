#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/polycube/shape_files.h"

static const option_spec by_color_option = {
    .name = "by-color", .rank = 30, .help = "fixed shapes by their black and white cells"};
static const option_spec polycube_method_option = METHOD_OPTION("auto", "checkerboard", "frontier");
static const option_spec polycube_plan_option = PLAN_OPTION("1", "2");

static exit_code run(polya_context *ctx, const arguments *args)
{
    /* In the order of polya_polycube_kind. */
    static const char *const all_columns[] = {"n", "fixed", "one_sided", "free", "achiral", NULL};
    polya_job *job = NULL;
    polya_polycube_kind kind = POLYA_POLYCUBE_FIXED;
    exit_code code = shape_job_new(ctx, &job, args, POLYA_MAX_POLYCUBE_CELLS);
    if (code == EXIT_DONE)
        code = shape_kind_read(&kind, args);
    if (code != EXIT_DONE) {
        polya_job_free(job);
        return code;
    }
    if (has_option(args, &by_color_option))
        return count_job_run(ctx, args, polya_polycube_job_set_by_color(ctx, job), job,
                             (const char *const[]){"black", "white", "shapes", NULL});
    const char *const one_column[] = {"n", all_columns[1 + kind], NULL};
    return count_job_run(ctx, args, POLYA_OK, job,
                         has_option(args, &kind_option) ? one_column : all_columns);
}

const command polycubes_count_command = {
    .name = "polycubes count",
    .operands = "N",
    .least_operands = 1,
    .most_operands = 1,
    .operand_use = OPERANDS_ARE_NO_FILES,
    .options =
        COMMAND_OPTIONS(&kind_option, &within_option, &by_color_option, &polycube_method_option,
                        &polycube_plan_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count the polycubes of 1 to N cells",
    .details =
        "Fixed shapes are distinct up to translation, one-sided ones up to rotation too,\n"
        "and free ones up to reflection too. Achiral ones are free shapes that equal their\n"
        "mirror image. With --kind the result is one integer. N is from 1 to 31, or to\n"
        "27 with --within or --plan 1.\n"
        "\n"
        "--by-color counts the checkerboard colourings of fixed shapes. A shape has two, so\n"
        "the rows of one size add up to twice the fixed count.\n"
        "\n"
        "Methods: checkerboard (the default), or frontier, which visits every shape. It is\n"
        "independent of the first, far slower, and stops at 20 cells. --within uses it.",
    .examples = "polya polycubes count 17\n"
                "  polya polycubes count 19 --kind free --format bfile\n"
                "  polya polycubes count 23 --checkpoint run.json",
    .run = run,
};
