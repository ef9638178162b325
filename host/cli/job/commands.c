#include "cli/job/commands.h"

extern const command merge_command;

const command *const job_commands[] = {&merge_command, NULL};
