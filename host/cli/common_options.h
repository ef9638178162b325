/* The options that belong to no one subject. A subject's folder defines its own. */
#ifndef POLYA_CLI_COMMON_OPTIONS_H
#define POLYA_CLI_COMMON_OPTIONS_H

#include "cli/options.h"

/* Of every command. */
extern const option_spec device_option, threads_option, memory_option, format_option, column_option,
    output_option, progress_option, quiet_option, help_option, version_option;

/* Of exhaustive counts; count_job.h applies them. */
extern const option_spec method_option, checkpoint_option, shard_option, mpi_option, dry_run_option,
    double_check_option, split_option, plan_option;

/* Of several subjects. */
extern const option_spec seed_option, box_option, no_transpose_option, by_class_option,
    pieces_option, all_option, limit_option, draw_option, input_format_option;

#define COMMON_OPTIONS                                                                             \
    &device_option, &threads_option, &memory_option, &format_option, &column_option,               \
        &output_option, &progress_option, &quiet_option, &help_option, &version_option

#define LONG_RUN_OPTIONS                                                                           \
    &checkpoint_option, &shard_option, &mpi_option, &dry_run_option, &double_check_option,         \
        &split_option, &plan_option

#define COUNT_OPTIONS &method_option, LONG_RUN_OPTIONS

/* These options, and those of every command. */
#define COMMAND_OPTIONS(...) OPTIONS(__VA_ARGS__, COMMON_OPTIONS)

#endif
