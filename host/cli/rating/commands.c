#include "cli/rating/commands.h"

extern const command sudoku_rate_command;
extern const command sudoku_replace_command;
extern const command sudoku_tridagon_command;
extern const command sudoku_colorings_command;

const command *const rating_commands[] = {&sudoku_rate_command, &sudoku_replace_command,
                                          &sudoku_tridagon_command, &sudoku_colorings_command,
                                          NULL};
