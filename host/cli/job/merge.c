#include "cli/command.h"
#include "cli/output/print.h"

#include <polya/job.h>
#include <polya/output.h>

static exit_code run(polya_context *ctx, const arguments *args)
{
    const char *path = option_value(args, &output_option);
    for (size_t i = 0; path && i < args->word_count; i++)
        if (polya_output_is_same_file(path, args->words[i]))
            return REFUSE("%s: -o would overwrite this part; name another file", path);
    polya_table *result = NULL;
    const polya_status status = polya_merge(ctx, &result, args->words, args->word_count);
    return print_table(ctx, args, status, result);
}

const command merge_command = {
    .name = "merge",
    .operands = "PART...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = COMMAND_OPTIONS(TABLE_OPTIONS),
    .summary = "add up the parts of a sharded count",
    .details = "Prints what the whole run would have printed. It needs each part once, and names\n"
               "those that are missing, repeated, damaged or from another job. A file may hold\n"
               "several parts, such as one on each line (JSON Lines).",
    .examples = "polya polycubes count 19 --shard 0/2 -o part-0.json\n"
                "  polya polycubes count 19 --shard 1/2 -o part-1.json\n"
                "  polya merge part-0.json part-1.json",
    .run = run,
};
