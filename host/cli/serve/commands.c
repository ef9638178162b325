#include "cli/serve/commands.h"

extern const command sudoku_serve_command;

const command *const serve_commands[] = {&sudoku_serve_command, NULL};
