#include "cli/orbit/commands.h"

extern const command orbits_count_command;
extern const command orbits_index_command;
extern const command orbits_order_command;
extern const command orbits_points_command;
extern const command orbits_list_command;
extern const command orbits_canon_command;
extern const command orbits_sample_command;

const command *const orbit_commands[] = {
    &orbits_count_command, &orbits_index_command, &orbits_order_command,  &orbits_points_command,
    &orbits_list_command,  &orbits_canon_command, &orbits_sample_command, NULL};
