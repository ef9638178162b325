/* A command: its help, what it accepts, and its code. Each has a file of its own in its subject's
 * folder, and a place in the list of that folder's commands.c, which NULL ends. */
#ifndef POLYA_CLI_COMMAND_H
#define POLYA_CLI_COMMAND_H

#include "cli/common_options.h"

typedef enum {
    OPERANDS_ARE_INPUTS,     /* Or may be, so no output may overwrite a file of such a name. */
    OPERANDS_ARE_PIECE_SETS, /* Inputs too, but a file's name may have =COPIES after it. */
    OPERANDS_ARE_NO_FILES,
    OPERANDS_ARE_IN_AND_OUT /* The second, if given, stands for -o. */
} operand_use;

typedef enum { DRAWS_NEVER, DRAWS_FOR_SVG_NAME, DRAWS_ALWAYS } svg_use;

typedef struct {
    const char *name; /* One or two words. */
    const char *operands;
    size_t least_operands, most_operands;
    operand_use operand_use;
    svg_use svg_use;
    option_list options; /* From COMMAND_OPTIONS(). */
    const char *summary;
    const char *details;
    const char *examples;

    /* The words of `args` are the operands. */
    exit_code (*run)(polya_context *ctx, const arguments *args);
} command;

#endif
