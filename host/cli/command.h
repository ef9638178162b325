/* A command: its help, what it accepts, and its code. Each has a file of its own. */
#ifndef POLYA_CLI_COMMAND_H
#define POLYA_CLI_COMMAND_H

#include "cli/options.h"

typedef struct {
    const char *name; /* One or two words. */
    const char *operands;
    size_t least_operands, most_operands;
    option_set options; /* Besides COMMON_OPTIONS. */
    const char *summary;
    const char *details;
    const char *examples;

    /* The words of `args` are the operands. */
    exit_code (*run)(polya_context *ctx, const arguments *args);
} command;

extern const command verify_command;
extern const command devices_command;
extern const command polycubes_count_command;
extern const command polycubes_list_command;
extern const command polycubes_canon_command;
extern const command polycubes_convert_command;
extern const command polycubes_draw_command;
extern const command polycubes_sample_command;
extern const command orbits_count_command;
extern const command orbits_index_command;
extern const command orbits_order_command;
extern const command orbits_list_command;
extern const command patterns_count_command;
extern const command patterns_list_command;
extern const command patterns_canon_command;
extern const command grids_count_command;
extern const command sudoku_solve_command;
extern const command sudoku_count_command;
extern const command sudoku_check_command;
extern const command sudoku_canon_command;
extern const command sudoku_rate_command;
extern const command sudoku_replace_command;
extern const command sudoku_tridagon_command;
extern const command sudoku_colorings_command;
extern const command sudoku_serve_command;
extern const command pack_count_command;
extern const command pack_solve_command;
extern const command cover_count_command;
extern const command cover_solve_command;
extern const command soma_census_command;
extern const command soma_estimate_command;
extern const command merge_command;

#endif
