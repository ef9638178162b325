/* Reading a packing puzzle from the operand FIGURE and the options that go with it. */
#ifndef POLYA_CLI_PACKING_PUZZLE_OPERAND_H
#define POLYA_CLI_PACKING_PUZZLE_OPERAND_H

#include "cli/packing/piece_options.h"

extern const option_spec up_to_option, problem_option, export_dlx_option, holes_option,
    optional_option, puzzle_input_format_option;

#define PUZZLE_OPTIONS                                                                             \
    &pieces_option, &pieces_format_option, PIECE_RULE_OPTIONS, &holes_option, &optional_option,    \
        &up_to_option, &problem_option, &export_dlx_option, &puzzle_input_format_option

#define PUZZLE_HELP                                                                                \
    "FIGURE is a box such as 3x3x3, or a file: layers of text, Bundgaard's notation,\n"            \
    "coordinates, or a BurrTools puzzle, which brings its own pieces.\n" SHAPE_FORMAT_HELP         \
    "\n\n" PIECE_SET_HELP "\n\n"                                                                   \
    "Pieces turn in space, so flat pieces flip over. None is reflected, and congruent\n"           \
    "pieces are not told apart. polya does not test whether a packing comes apart."

typedef struct {
    exit_code (*use)(void *state, const polya_puzzle *puzzle);
    void *state;
} puzzle_user;

exit_code puzzle_up_to_read(polya_up_to *up_to, const arguments *args);

typedef exit_code puzzle_command(polya_context *ctx, const arguments *args,
                                 const polya_puzzle *puzzle, polya_up_to up_to);

/* Reads the puzzle, and passes it to `use`, unless --export-dlx asks only for its problem. */
exit_code puzzle_operand_run(polya_context *ctx, const arguments *args, puzzle_command *use);

/* Passes on the puzzle of the only operand. */
exit_code puzzle_operand_read(polya_context *ctx, const arguments *args, puzzle_user user);

/* Passes on a puzzle for each figure of each operand. */
exit_code puzzle_operands_run_each(polya_context *ctx, const arguments *args, puzzle_user user);

#endif
