/* Finds the command, sets up the context from the common options, and runs it. */
#include "cli/command.h"
#include "cli/help.h"
#include "cli/mpi/run.h"
#include "cli/progress.h"
#include "cli/signals.h"
#include "cli/spelling.h"
#include "cli/values.h"

#include <polya/device.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 80, MAX_THREADS = 65536 };

static const command *const COMMANDS[] = {
    &verify_command,
    &devices_command,
    &polycubes_count_command,
    &polycubes_list_command,
    &polycubes_canon_command,
    &polycubes_convert_command,
    &polycubes_draw_command,
    &polycubes_sample_command,
    &orbits_count_command,
    &orbits_index_command,
    &orbits_order_command,
    &orbits_list_command,
    &patterns_count_command,
    &patterns_list_command,
    &patterns_canon_command,
    &grids_count_command,
    &sudoku_solve_command,
    &sudoku_count_command,
    &sudoku_check_command,
    &sudoku_canon_command,
    &sudoku_rate_command,
    &sudoku_replace_command,
    &sudoku_tridagon_command,
    &sudoku_colorings_command,
    &sudoku_serve_command,
    &pack_count_command,
    &pack_solve_command,
    &cover_count_command,
    &cover_solve_command,
    &soma_census_command,
    &soma_estimate_command,
    &merge_command,
    NULL,
};

static void drop_words(arguments *args, size_t count)
{
    args->words += count;
    args->word_count -= count;
}

/* Takes the command's name off the words. Otherwise returns NULL, and gives the nearest name. */
static const command *take_command(const char **nearest, arguments *args)
{
    char names[2][NAME_SIZE];
    snprintf(names[0], NAME_SIZE, "%s", args->words[0]);
    snprintf(names[1], NAME_SIZE, "%s %s", args->words[0],
             args->word_count > 1 ? args->words[1] : "");
    speller spelling = {0};
    for (const command *const *next = COMMANDS; *next; next++) {
        const size_t words = strchr((*next)->name, ' ') ? 2 : 1;
        spelling.typed = names[words - 1];
        if (strcmp(spelling.typed, (*next)->name) == 0) {
            drop_words(args, words);
            return *next;
        }
        speller_offer(&spelling, (*next)->name);
    }
    *nearest = spelling.nearest;
    return NULL;
}

static exit_code check_usage(const command *chosen, const arguments *args)
{
    const exit_code code = arguments_restrict(args, chosen->options | COMMON_OPTIONS, chosen->name);
    if (code != EXIT_DONE)
        return code;
    if (args->word_count < chosen->least_operands)
        return REFUSE("`polya %s` needs %s; see `polya %s --help`", chosen->name, chosen->operands,
                      chosen->name);
    if (args->word_count > chosen->most_operands)
        return REFUSE("unexpected '%s'; see `polya %s --help`", args->words[chosen->most_operands],
                      chosen->name);
    return arguments_exclude(args, OPTION(PROGRESS) | OPTION(QUIET));
}

static exit_code configure(polya_context *ctx, const arguments *args)
{
    const char *const *values = args->values;
    uint32_t threads = 0;
    uint64_t memory = 0;
    exit_code code = EXIT_DONE;
    if (values[OPTION_THREADS])
        code = read_number(&threads, values[OPTION_THREADS], "--threads", 1, MAX_THREADS);
    if (code == EXIT_DONE && values[OPTION_MEMORY])
        code = read_size(&memory, values[OPTION_MEMORY], "--memory");
    if (code != EXIT_DONE)
        return code;
    polya_context_set_threads(ctx, threads);
    polya_context_set_memory(ctx, memory);

    const char *device = values[OPTION_DEVICE] ? values[OPTION_DEVICE] : getenv("POLYA_DEVICE");
    if (device && device[0] && polya_context_set_device(ctx, device) != POLYA_OK)
        return REFUSE("%s: %s", values[OPTION_DEVICE] ? "--device" : "POLYA_DEVICE",
                      polya_context_error(ctx));

    const progress_mode unless_quiet =
        values[OPTION_PROGRESS] ? PROGRESS_FORCED : PROGRESS_ON_TERMINAL;
    progress_show(ctx, values[OPTION_QUIET] ? PROGRESS_QUIET : unless_quiet);
    return EXIT_DONE;
}

static exit_code run_command(const command *chosen, const arguments *args)
{
    polya_context *ctx = polya_context_new();
    if (!ctx)
        return report_no_memory();
    signals_cancel_on(ctx);
    exit_code code = configure(ctx, args);
    if (code == EXIT_DONE)
        code = args->values[OPTION_MPI] ? mpi_run(ctx, chosen, args) : chosen->run(ctx, args);
    signals_cancel_on(NULL);
    polya_context_free(ctx);
    return code;
}

static exit_code dispatch(arguments *args)
{
    if (args->values[OPTION_VERSION]) {
        printf("polya %s\n", polya_version());
        return EXIT_DONE;
    }
    bool wants_help = args->values[OPTION_HELP] != NULL;
    if (args->word_count > 0 && strcmp(args->words[0], "help") == 0) {
        wants_help = true;
        drop_words(args, 1);
    }
    const char *nearest = NULL;
    const command *chosen = args->word_count > 0 ? take_command(&nearest, args) : NULL;
    if (wants_help && chosen) {
        help_command(stdout, chosen);
        return EXIT_DONE;
    }
    if (wants_help) {
        help_overview(stdout, COMMANDS);
        return EXIT_DONE;
    }
    if (chosen) {
        const exit_code code = check_usage(chosen, args);
        return code != EXIT_DONE ? code : run_command(chosen, args);
    }
    if (args->unknown)
        return arguments_restrict(args, ~(option_set)0, "");
    if (nearest)
        return REFUSE("unknown command '%s%s%s'; did you mean `polya %s`?", args->words[0],
                      args->word_count > 1 ? " " : "", args->word_count > 1 ? args->words[1] : "",
                      nearest);
    help_overview(stderr, COMMANDS);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv)
{
    arguments args;
    exit_code code = arguments_parse(&args, argc, argv);
    if (code == EXIT_DONE)
        code = dispatch(&args);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code != EXIT_SYSTEM_FAILED) {
        say("cannot write to standard output: %s", strerror(errno));
        code = EXIT_SYSTEM_FAILED;
    }
    return (int)code;
}
