#include "cli/command.h"
#include "cli/count_job.h"

#include <polya/cover.h>

static exit_code run(polya_context *ctx, const arguments *args)
{
    polya_cover *cover = NULL;
    polya_job *job = NULL;
    polya_status status = polya_cover_read(ctx, &cover, args->words[0]);
    if (status == POLYA_OK)
        status = polya_cover_job_new(ctx, &job, cover);
    polya_cover_free(cover);
    return count_job_run(ctx, args, status, job, (const char *const[]){"covers", NULL});
}

const command cover_count_command = {
    .name = "cover count",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .options = COMMAND_OPTIONS(LONG_RUN_OPTIONS, NUMBER_OPTIONS),
    .summary = "count the exact covers of a problem in Knuth's DLX format",
    .details = "The first line lists the primary items, then | and any secondary ones. Each later\n"
               "line is an option, in which item:c gives a secondary item a colour. A line that\n"
               "starts with | is a comment.",
    .examples = "polya pack count 3x3x3 --export-dlx | polya cover count -",
    .run = run,
};
