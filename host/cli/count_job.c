#include "cli/count_job.h"

#include "cli/output/print.h"
#include "cli/signals.h"
#include "cli/values.h"

#include <polya/stop.h>

#include <stdio.h>
#include <string.h>

static void rescue(void *user, const char *path, bool is_part, const char *json)
{
    (void)user;
    if (!is_part)
        signals_note_failed_save();
    say("%s cannot be written, so it follows here on one line; %s", path,
        is_part ? "give that line, or a log that has it, to `polya merge`"
                : "save that line as a file, and resume from it");
    fprintf(stderr, "%s\n", json);
}

bool count_job_is_long_run(const arguments *args)
{
    for (option_list next = OPTIONS(LONG_RUN_OPTIONS); *next; next++)
        if (has_option(args, *next))
            return true;
    return false;
}

exit_code count_job_apply(polya_context *ctx, polya_job *job, const arguments *args)
{
    uint32_t split = 1;
    uint32_t plan = 0;
    uint32_t shard[2] = {0, 1};
    exit_code code = read_option_number(&split, args, &split_option, 1, 2);
    if (code == EXIT_DONE)
        code = read_option_number(&plan, args, &plan_option, 0, UINT32_MAX);
    if (code == EXIT_DONE)
        code = read_shard(shard, option_value(args, &shard_option));
    if (code != EXIT_DONE)
        return code;

    polya_context_on_rescue(ctx, rescue, NULL);
    if (has_option(args, &checkpoint_option) && !has_option(args, &dry_run_option))
        signals_set_last_words("polya: stopped before the count was complete. The same command "
                               "resumes from the checkpoint\n");
    polya_job_set_double_check(job, has_option(args, &double_check_option));
    polya_status status = polya_job_set_split(ctx, job, split);
    if (status == POLYA_OK && has_option(args, &plan_option))
        status = polya_job_set_plan(ctx, job, plan);
    if (status == POLYA_OK && has_option(args, &method_option))
        status = polya_job_set_method(ctx, job, option_value(args, &method_option));
    if (status == POLYA_OK)
        status = polya_job_set_shard(ctx, job, shard[0], shard[1]);
    if (status == POLYA_OK)
        status = polya_job_set_checkpoint(ctx, job, option_value(args, &checkpoint_option));
    return report_status(ctx, status);
}

/* The rest of the command line is that of the real run, whose file must stay as it is. */
static exit_code project(polya_context *ctx, const arguments *args, const polya_job *job)
{
    arguments to_screen = *args;
    arguments_drop(&to_screen, &output_option);
    arguments_drop(&to_screen, &column_option);
    const char *format = option_value(args, &format_option);
    if (format && is_among(format, CHOICES("bfile", "polynomial")))
        arguments_drop(&to_screen, &format_option);
    const exit_code code = print_check(ctx, &to_screen, NULL);
    if (code != EXIT_DONE)
        return code;
    polya_table *projection = NULL;
    const polya_status status = polya_job_project(ctx, &projection, job);
    return print_table(ctx, &to_screen, status, projection);
}

static exit_code run_shard(polya_context *ctx, const arguments *args, const polya_job *job)
{
    const char *path = option_value(args, &output_option);
    if (!path)
        return REFUSE("--shard needs a file for its part: add -o PART.json");
    if (has_option(args, &format_option) || has_option(args, &column_option))
        return REFUSE("a part has one format; give --format and --column to `polya merge`");
    return report_status(
        ctx, polya_job_run_shard(ctx, job, strcmp(path, "-") == 0 ? "/dev/stdout" : path));
}

static exit_code run_whole(polya_context *ctx, const arguments *args, const polya_job *job,
                           const char *const *columns)
{
    const exit_code code = print_check(ctx, args, columns);
    if (code != EXIT_DONE)
        return code;
    polya_table *result = NULL;
    const polya_status status = polya_job_run(ctx, &result, job);
    if (status == POLYA_OK && has_option(args, &double_check_option))
        say("the double check agrees: %s", polya_table_check(result));
    return print_table(ctx, args, status, result);
}

exit_code count_job_run(polya_context *ctx, const arguments *args, polya_status status,
                        polya_job *job, const char *const *columns)
{
    exit_code code = report_status(ctx, status);
    if (code == EXIT_DONE)
        code = count_job_apply(ctx, job, args);
    if (code == EXIT_DONE && has_option(args, &dry_run_option))
        code = project(ctx, args, job);
    else if (code == EXIT_DONE && has_option(args, &shard_option))
        code = run_shard(ctx, args, job);
    else if (code == EXIT_DONE)
        code = run_whole(ctx, args, job, columns);
    polya_job_free(job);
    return code;
}
