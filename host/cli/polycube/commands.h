/* The commands on polycubes. */
#ifndef POLYA_CLI_POLYCUBE_COMMANDS_H
#define POLYA_CLI_POLYCUBE_COMMANDS_H

#include "cli/command.h"

extern const command *const polycube_commands[];

#endif
