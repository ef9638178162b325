#include "cli/soma/commands.h"

extern const command soma_census_command;
extern const command soma_estimate_command;

const command *const soma_commands[] = {&soma_census_command, &soma_estimate_command, NULL};
