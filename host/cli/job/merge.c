#include "cli/command.h"
#include "cli/output/print.h"
#include "cli/values.h"

#include <polya/job.h>

/* In the order of polya_parts_format, from POLYA_PARTS_JSON. */
static const option_spec parts_format_option = INPUT_FORMAT_OPTION("json", "jsonl", "log");

static exit_code run(polya_context *ctx, const arguments *args)
{
    size_t choice = 0;
    exit_code code = read_option_choice(&choice, args, &parts_format_option);
    if (code == EXIT_DONE)
        code = print_check(ctx, args, NULL);
    if (code != EXIT_DONE)
        return code;
    const polya_parts_format format = has_option(args, &parts_format_option)
                                          ? (polya_parts_format)(POLYA_PARTS_JSON + choice)
                                          : POLYA_PARTS_DETECT;
    polya_table *result = NULL;
    const polya_status status = polya_merge_as(ctx, &result, args->words, args->word_count, format);
    return print_table(ctx, args, status, result);
}

const command merge_command = {
    .name = "merge",
    .operands = "PART...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(&parts_format_option, TABLE_OPTIONS),
    .summary = "add up the parts of a sharded count",
    .details = "Prints what the whole run would have printed. It needs each part once, and names\n"
               "those that are missing, repeated, damaged or from another job. A file may hold\n"
               "several parts: in any layout (json), one on each line (jsonl), or among the\n"
               "messages of runs that could not write them (log).",
    .examples = "polya polycubes count 19 --shard 0/2 -o part-0.json\n"
                "  polya polycubes count 19 --shard 1/2 -o part-1.json\n"
                "  polya merge part-0.json part-1.json",
    .run = run,
};
