#include "cli/sudoku/commands.h"

extern const command sudoku_solve_command;
extern const command sudoku_count_command;
extern const command sudoku_check_command;
extern const command sudoku_canon_command;
extern const command sudoku_generate_command;
extern const command sudoku_minimize_command;
extern const command sudoku_neighbors_command;
extern const command sudoku_search_command;
extern const command sudoku_estimate_command;

const command *const sudoku_commands[] = {&sudoku_solve_command,     &sudoku_count_command,
                                          &sudoku_check_command,     &sudoku_canon_command,
                                          &sudoku_generate_command,  &sudoku_minimize_command,
                                          &sudoku_neighbors_command, &sudoku_search_command,
                                          &sudoku_estimate_command,  NULL};
