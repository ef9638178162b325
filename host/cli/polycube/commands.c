#include "cli/polycube/commands.h"

extern const command polycubes_count_command;
extern const command polycubes_list_command;
extern const command polycubes_canon_command;
extern const command polycubes_convert_command;
extern const command polycubes_draw_command;
extern const command polycubes_sample_command;

const command *const polycube_commands[] = {&polycubes_count_command,
                                            &polycubes_list_command,
                                            &polycubes_canon_command,
                                            &polycubes_convert_command,
                                            &polycubes_draw_command,
                                            &polycubes_sample_command,
                                            NULL};
