/* The options that say which pieces a puzzle has, and how they may be used. */
#ifndef POLYA_CLI_PACKING_PIECE_OPTIONS_H
#define POLYA_CLI_PACKING_PIECE_OPTIONS_H

#include "cli/polycube/shape_files.h"

#include <polya/packing.h>

extern const option_spec pieces_option, pieces_format_option, copies_option, no_flip_option,
    distinct_option;

#define PIECE_RULE_OPTIONS &copies_option, &no_flip_option, &distinct_option

#define PIECE_SET_HELP                                                                             \
    "SET is a named set, some of its pieces as in pentomino:LUP, Soma letters such as\n"           \
    "VLT, or a file. It may end in its own number of copies: domino=any, VL=2, or\n"               \
    "tetromino:T=2,SL=0..1. The sets are soma, bedlam, tetris, monomino, domino,\n"                \
    "tromino, tetromino, pentomino, hexomino, one-sided-pentomino, tricube, tetracube\n"           \
    "and pentacube; `polya pack pieces SET` shows their letters."

/* Applies PIECE_RULE_OPTIONS to an empty puzzle, and adds the sets. `file_format` gives the
 * format of those that are files. */
exit_code puzzle_pieces_read(polya_context *ctx, polya_puzzle *puzzle, const arguments *args,
                             const char *const *sets, size_t set_count,
                             const option_spec *file_format);

#endif
