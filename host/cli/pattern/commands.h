/* The commands on Sudoku clue patterns. */
#ifndef POLYA_CLI_PATTERN_COMMANDS_H
#define POLYA_CLI_PATTERN_COMMANDS_H

#include "cli/command.h"

extern const command *const pattern_commands[];

#endif
