#include "cli/grid/commands.h"

extern const command grids_count_command;

const command *const grid_commands[] = {&grids_count_command, NULL};
