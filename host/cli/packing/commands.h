/* The commands on packing pieces into a figure. */
#ifndef POLYA_CLI_PACKING_COMMANDS_H
#define POLYA_CLI_PACKING_COMMANDS_H

#include "cli/command.h"

extern const command *const packing_commands[];

#endif
