/* The commands that solve, make and search for Sudoku puzzles. */
#ifndef POLYA_CLI_SUDOKU_COMMANDS_H
#define POLYA_CLI_SUDOKU_COMMANDS_H

#include "cli/command.h"

extern const command *const sudoku_commands[];

#endif
