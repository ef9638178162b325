/* The commands on the shapes that Soma pieces make. */
#ifndef POLYA_CLI_SOMA_COMMANDS_H
#define POLYA_CLI_SOMA_COMMANDS_H

#include "cli/command.h"

extern const command *const soma_commands[];

#endif
