#include "cli/command.h"
#include "cli/count_job.h"
#include "cli/cover/cover_operand.h"

static const option_spec cover_method_option = METHOD_OPTION(COVER_METHODS);
static const option_spec cover_plan_option = PLAN_OPTION("1", "2");

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    const exit_code code = cover_operand_read(ctx, &cover, args);
    if (code != EXIT_DONE)
        return code;
    const polya_status status = polya_cover_job_new(ctx, &job, cover);
    polya_cover_free(cover);
    return count_job_run(ctx, args, status, job, (const char *const[]){"covers", NULL});
}

const command cover_count_command = {
    .name = "cover count",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(&cover_input_format_option, &cover_method_option, &cover_plan_option,
                               LONG_RUN_OPTIONS, NUMBER_OPTIONS),
    .summary = "count the exact covers of a problem in Knuth's DLX format",
    .details =
        "The first line lists the primary items, then | and any secondary ones. Each later\n"
        "line is an option, in which item:c gives a secondary item a colour. A line that\n"
        "starts with | is a comment. A primary item listed as 2|name must be covered twice,\n"
        "and as 0:3|name up to three times.\n\n" COVER_FORMAT_HELP,
    .examples = "polya pack count 3x3x3 --export-dlx | polya cover count -",
    .run = run,
};
