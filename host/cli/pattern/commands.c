#include "cli/pattern/commands.h"

extern const command patterns_count_command;
extern const command patterns_list_command;
extern const command patterns_canon_command;

const command *const pattern_commands[] = {&patterns_count_command, &patterns_list_command,
                                           &patterns_canon_command, NULL};
