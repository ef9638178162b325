#include "cli/cover/commands.h"

extern const command cover_count_command;
extern const command cover_solve_command;

const command *const cover_commands[] = {&cover_count_command, &cover_solve_command, NULL};
