#include "cli/grid/commands.h"

extern const command grids_count_command;
extern const command grids_sample_command;

const command *const grid_commands[] = {&grids_count_command, &grids_sample_command, NULL};
