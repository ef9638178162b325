/* The options that belong to no one subject. A subject's folder defines its own. */
#ifndef POLYA_CLI_COMMON_OPTIONS_H
#define POLYA_CLI_COMMON_OPTIONS_H

#include "cli/options.h"

/* Of every command. */
extern const option_spec device_option, threads_option, memory_option, progress_option,
    quiet_option, help_option, version_option;

/* Of results. */
extern const option_spec format_option, number_format_option, column_option, output_option;

/* Of exhaustive counts; count_job.h applies them. A command lists its own METHOD_OPTION(). */
extern const option_spec method_option, checkpoint_option, shard_option, mpi_option, dry_run_option,
    double_check_option, split_option, plan_option;

/* Of several subjects. */
extern const option_spec count_option, seed_option, box_option, grid_input_format_option,
    no_transpose_option, by_class_option, all_option, limit_option, draw_option;

/* Initializers, for the options whose choices each subject states. */
#define METHOD_OPTION(...)                                                                         \
    {                                                                                              \
        .name = "method", .value = "NAME", .rank = 460, .help = "how to count",                    \
        .choices = CHOICES(__VA_ARGS__)                                                            \
    }
#define PLAN_OPTION(...)                                                                           \
    {                                                                                              \
        .name = "plan", .value = "N", .rank = 560,                                                 \
        .help = "cut the work into tasks as an earlier release did",                               \
        .choices = CHOICES(__VA_ARGS__)                                                            \
    }
#define INPUT_FORMAT_OPTION(...)                                                                   \
    {                                                                                              \
        .name = "input-format", .value = "NAME", .rank = 600,                                      \
        .help = "how to read the input, in place of detection", .choices = CHOICES(__VA_ARGS__)    \
    }

#define COMMON_OPTIONS                                                                             \
    &device_option, &threads_option, &memory_option, &progress_option, &quiet_option,              \
        &help_option, &version_option

/* For a command that prints a table, and for one that always prints one number. */
#define TABLE_OPTIONS &format_option, &column_option, &output_option
#define NUMBER_OPTIONS &number_format_option, &column_option, &output_option

#define LONG_RUN_OPTIONS                                                                           \
    &checkpoint_option, &shard_option, &mpi_option, &dry_run_option, &double_check_option,         \
        &split_option, &plan_option

/* These options, and those of every command. */
#define COMMAND_OPTIONS(...) OPTIONS(__VA_ARGS__, COMMON_OPTIONS)

#endif
