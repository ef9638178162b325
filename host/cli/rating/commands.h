/* The commands on how hard a Sudoku puzzle is, and why. */
#ifndef POLYA_CLI_RATING_COMMANDS_H
#define POLYA_CLI_RATING_COMMANDS_H

#include "cli/command.h"

extern const command *const rating_commands[];

#endif
