#include "cli/orbit/commands.h"

extern const command orbits_count_command;
extern const command orbits_index_command;
extern const command orbits_order_command;
extern const command orbits_list_command;

const command *const orbit_commands[] = {&orbits_count_command, &orbits_index_command,
                                         &orbits_order_command, &orbits_list_command, NULL};
