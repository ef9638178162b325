/* Reading an exact cover problem from the operand FILE. */
#ifndef POLYA_CLI_COVER_COVER_OPERAND_H
#define POLYA_CLI_COVER_COVER_OPERAND_H

#include "cli/common_options.h"

#include <polya/cover.h>

extern const option_spec cover_input_format_option;

#define COVER_METHODS "auto", "search", "sparse"

#define COVER_FORMAT_HELP                                                                          \
    "With --input-format matrix, FILE is a matrix of 0 and 1: a column is an item, and a\n"        \
    "row an option. A first row may name the items."

exit_code cover_operand_read(polya_context *ctx, polya_cover **cover, const arguments *args);

#endif
