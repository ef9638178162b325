/* Reading a packing puzzle from the operand FIGURE and the options that go with it. */
#ifndef POLYA_CLI_PACKING_PUZZLE_OPERAND_H
#define POLYA_CLI_PACKING_PUZZLE_OPERAND_H

#include "cli/polycube/shape_files.h"

#include <polya/packing.h>

extern const option_spec pieces_option, up_to_option, problem_option, export_dlx_option,
    puzzle_input_format_option, pieces_format_option;

#define PUZZLE_OPTIONS                                                                             \
    &pieces_option, &up_to_option, &problem_option, &export_dlx_option,                            \
        &puzzle_input_format_option, &pieces_format_option

#define PUZZLE_HELP                                                                                \
    "FIGURE is a box such as 3x3x3, or a file: layers of text, Bundgaard's notation,\n"            \
    "coordinates, or a BurrTools puzzle, which brings its own pieces. SET is soma (the\n"          \
    "default), pentomino, bedlam, tetris, Soma letters such as VLT, or a "                         \
    "file.\n" SHAPE_FORMAT_HELP "\n\n"                                                             \
    "Pieces turn in space, so flat pieces flip over. None is reflected, and congruent\n"           \
    "pieces are not told apart."

/* Reads the puzzle, and passes it to `use`, unless --export-dlx asks only for its problem. */
exit_code puzzle_operand_run(polya_context *ctx, const arguments *args,
                             exit_code (*use)(polya_context *ctx, const arguments *args,
                                              const polya_puzzle *puzzle, polya_up_to up_to));

#endif
