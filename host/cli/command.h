/* A command: its help, what it accepts, and its code. Each has a file of its own in its subject's
 * folder, and a place in the list of that folder's commands.c, which NULL ends. */
#ifndef POLYA_CLI_COMMAND_H
#define POLYA_CLI_COMMAND_H

#include "cli/common_options.h"

typedef struct {
    const char *name; /* One or two words. */
    const char *operands;
    size_t least_operands, most_operands;
    option_list options; /* From COMMAND_OPTIONS(). */
    const char *summary;
    const char *details;
    const char *examples;

    /* The words of `args` are the operands. */
    exit_code (*run)(polya_context *ctx, const arguments *args);
} command;

#endif
