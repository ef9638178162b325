/* The commands on the files of long runs. */
#ifndef POLYA_CLI_JOB_COMMANDS_H
#define POLYA_CLI_JOB_COMMANDS_H

#include "cli/command.h"

extern const command *const job_commands[];

#endif
