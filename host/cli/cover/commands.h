/* The commands on exact cover problems. */
#ifndef POLYA_CLI_COVER_COMMANDS_H
#define POLYA_CLI_COVER_COMMANDS_H

#include "cli/command.h"

extern const command *const cover_commands[];

#endif
