/* The commands on permutation groups and their orbits. */
#ifndef POLYA_CLI_ORBIT_COMMANDS_H
#define POLYA_CLI_ORBIT_COMMANDS_H

#include "cli/command.h"

extern const command *const orbit_commands[];

#endif
