/* The command that serves the Sudoku solver page. */
#ifndef POLYA_CLI_SERVE_COMMANDS_H
#define POLYA_CLI_SERVE_COMMANDS_H

#include "cli/command.h"

extern const command *const serve_commands[];

#endif
