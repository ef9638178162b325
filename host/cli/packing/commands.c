#include "cli/packing/commands.h"

extern const command pack_count_command;
extern const command pack_solve_command;
extern const command pack_pieces_command;

const command *const packing_commands[] = {&pack_count_command, &pack_solve_command,
                                           &pack_pieces_command, NULL};
