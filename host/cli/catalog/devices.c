#include "cli/command.h"
#include "cli/output/print.h"

#include <polya/device.h>

static const option_spec test_option = {
    .name = "test", .rank = 490, .help = "run each kernel on known answers"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    const exit_code code = print_check(ctx, args, NULL);
    if (code != EXIT_DONE)
        return code;
    polya_table *table = NULL;
    const polya_status status = has_option(args, &test_option) ? polya_device_test(ctx, &table)
                                                               : polya_device_list(ctx, &table);
    return print_table(ctx, args, status, table);
}

const command devices_command = {
    .name = "devices",
    .operands = "",
    .options = COMMAND_OPTIONS(&test_option, TABLE_OPTIONS),
    .summary = "list the OpenCL devices, or test them",
    .details = "The column `chosen` shows where a count would run. --test covers every device,\n"
               "or those of --device; the exit code is 1 if a kernel gives a wrong answer.",
    .examples = "polya devices --test",
    .run = run,
};
