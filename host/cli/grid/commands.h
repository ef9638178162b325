/* The commands on Sudoku solution grids. */
#ifndef POLYA_CLI_GRID_COMMANDS_H
#define POLYA_CLI_GRID_COMMANDS_H

#include "cli/command.h"

extern const command *const grid_commands[];

#endif
