/* Finding a command by the first words of the line. */
#ifndef POLYA_CLI_COMMAND_NAME_H
#define POLYA_CLI_COMMAND_NAME_H

#include "cli/command.h"

/* Takes its name off the words, or returns NULL. */
const command *command_name_take(arguments *args);

/* For one word or more that name no command: says which they may have meant. */
exit_code command_name_refuse(const arguments *args);

#endif
