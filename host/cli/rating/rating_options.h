/* The options that several commands on ratings share, and the output that --emit asks for. */
#ifndef POLYA_CLI_RATING_RATING_OPTIONS_H
#define POLYA_CLI_RATING_RATING_OPTIONS_H

#include "cli/sudoku/sudoku_run.h"

extern const option_spec explain_option, max_length_option, digits_option, emit_option;

/* Checks --emit. */
exit_code emit_check(const arguments *args);

/* Writes candidates as --emit asks. */
exit_code emit_write(sudoku_run *run, size_t index, const uint32_t *puzzle);

#endif
