#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/values.h"

#include <polya/grids.h>

static const option_spec essential_option = {
    .name = "essential", .rank = 250, .help = "up to symmetry and renaming the digits"};
static const option_spec grid_method_option = METHOD_OPTION("auto", "classes");

static polya_grids_question read_question(const arguments *args)
{
    if (has_option(args, &by_class_option))
        return POLYA_GRIDS_BY_CLASS;
    return has_option(args, &essential_option) ? POLYA_GRIDS_ESSENTIAL : POLYA_GRIDS_ALL;
}

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint32_t box[2] = {3, 3};
    if (read_box(box, option_value(args, &box_option)) != EXIT_DONE)
        return EXIT_BAD_INPUT;
    const polya_grids_question question = read_question(args);
    if (question == POLYA_GRIDS_ALL && has_option(args, &no_transpose_option))
        return REFUSE("--no-transpose needs --essential or --by-class");
    polya_job *job = NULL;
    polya_status status = polya_grids_job_new(ctx, &job, box[0], box[1], question);
    if (status == POLYA_OK && has_option(args, &no_transpose_option))
        status = polya_grids_job_set_transpose(ctx, job, false);
    return count_job_run(ctx, args, status, job,
                         question == POLYA_GRIDS_BY_CLASS ? NULL
                                                          : (const char *const[]){"grids", NULL});
}

const command grids_count_command = {
    .name = "grids count",
    .operands = "",
    .options =
        COMMAND_OPTIONS(&box_option, &essential_option, &by_class_option, &no_transpose_option,
                        &grid_method_option, LONG_RUN_OPTIONS, TABLE_OPTIONS),
    .summary = "count the Sudoku solution grids",
    .details =
        "Boxes are 3x3, 2x2, 2x3 or 2x4. --by-class shows how many grids, up to renaming the\n"
        "digits, each class of symmetries keeps.",
    .examples = "polya grids count\n"
                "  polya grids count --essential --box 2x3",
    .run = run,
};
