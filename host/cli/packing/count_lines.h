/* `pack count` with --each or --limit: a line for each figure, which is its count, or L+. */
#ifndef POLYA_CLI_PACKING_COUNT_LINES_H
#define POLYA_CLI_PACKING_COUNT_LINES_H

#include "cli/common_options.h"

extern const option_spec each_option;

exit_code count_lines_run(polya_context *ctx, const arguments *args);

#endif
