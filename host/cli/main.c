/* Finds the command, sets up the context from the common options, and runs it. */
#include "cli/cache_folder.h"
#include "cli/command_name.h"
#include "cli/help.h"
#include "cli/mpi/run.h"
#include "cli/output/destination.h"
#include "cli/progress.h"
#include "cli/setting_names.h"
#include "cli/signals.h"
#include "cli/standard_streams.h"
#include "cli/subjects.h"
#include "cli/values.h"

#include <polya/device.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_THREADS = 65536 };

static exit_code check_usage(const command *chosen, const arguments *args)
{
    const exit_code code = arguments_restrict(args, chosen->options, chosen->name);
    if (code != EXIT_DONE)
        return code;
    if (args->word_count < chosen->least_operands)
        return REFUSE("`polya %s` needs %s; see `polya %s --help`", chosen->name, chosen->operands,
                      chosen->name);
    if (args->word_count > chosen->most_operands)
        return REFUSE("unexpected '%s'; see `polya %s --help`", args->words[chosen->most_operands],
                      chosen->name);
    return arguments_exclude(args, OPTIONS(&progress_option, &quiet_option));
}

static exit_code configure(polya_context *ctx, const arguments *args)
{
    uint32_t threads = 0;
    uint64_t memory = 0;
    exit_code code = read_option_number(&threads, args, &threads_option, 1, MAX_THREADS);
    if (code == EXIT_DONE && has_option(args, &memory_option))
        code = read_size(&memory, option_value(args, &memory_option), "--memory");
    if (code != EXIT_DONE)
        return code;
    polya_context_set_threads(ctx, threads);
    polya_context_set_memory(ctx, memory);

    const char *device = option_value_or(args, &device_option, getenv("POLYA_DEVICE"));
    if (device && device[0] && polya_context_set_device(ctx, device) != POLYA_OK)
        return REFUSE("%s: %s", has_option(args, &device_option) ? "--device" : "POLYA_DEVICE",
                      polya_context_error(ctx));
    /* The variable only says which device to open, if one is needed. */
    polya_context_require_device(ctx, has_option(args, &device_option));

    if (cache_folder_set(ctx) != POLYA_OK)
        return report_no_memory();

    const progress_mode unless_quiet =
        has_option(args, &progress_option) ? PROGRESS_FORCED : PROGRESS_ON_TERMINAL;
    progress_show(ctx, has_option(args, &quiet_option) ? PROGRESS_QUIET : unless_quiet);
    return EXIT_DONE;
}

static exit_code run_command(const command *chosen, const arguments *args)
{
    polya_context *ctx = polya_context_new();
    if (!ctx)
        return report_no_memory();
    setting_names_use(ctx, chosen);
    signals_cancel_on(ctx);
    standard_streams_survive_broken_pipes();
    exit_code code = configure(ctx, args);
    if (code == EXIT_DONE && has_option(args, &mpi_option)) {
        code = mpi_run(ctx, chosen, args);
    } else if (code == EXIT_DONE) {
        code = destination_check(chosen, args);
        code = code != EXIT_DONE ? code : chosen->run(ctx, args);
    }
    signals_cancel_on(NULL);
    polya_context_free(ctx);
    return code;
}

static exit_code dispatch(arguments *args, option_list known)
{
    if (has_option(args, &version_option)) {
        printf("polya %s\n", polya_version());
        return EXIT_DONE;
    }
    bool wants_help = has_option(args, &help_option);
    if (args->word_count > 0 && strcmp(args->words[0], "help") == 0) {
        wants_help = true;
        args->words++;
        args->word_count--;
    }
    const command *chosen = command_name_take(args);
    if (wants_help && chosen) {
        help_command(stdout, chosen);
        return EXIT_DONE;
    }
    if (wants_help) {
        help_overview(stdout);
        return EXIT_DONE;
    }
    if (chosen) {
        args->taken = chosen->options;
        const exit_code code = check_usage(chosen, args);
        return code != EXIT_DONE ? code : run_command(chosen, args);
    }
    if (args->unknown)
        return arguments_restrict(args, known, "");
    if (args->word_count > 0)
        return command_name_refuse(args);
    help_overview(stderr);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    standard_streams_reserve();
    const option_spec **known = subjects_options();
    if (!known)
        return (int)report_no_memory();
    arguments args;
    exit_code code = arguments_parse(&args, known, argc, argv);
    if (code == EXIT_DONE)
        code = dispatch(&args, known);
    free(known);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code != EXIT_SYSTEM_FAILED) {
        say("cannot write to standard output: %s", strerror(errno));
        code = EXIT_SYSTEM_FAILED;
    }
    /* A signal may itself make a write or a build fail. */
    return code == EXIT_SYSTEM_FAILED && signals_received() ? signals_exit_code() : (int)code;
}
