/* What the commands on Sudoku share: they answer each puzzle of their inputs, in order. */
#ifndef POLYA_CLI_SUDOKU_RUN_H
#define POLYA_CLI_SUDOKU_RUN_H

#include "cli/stream.h"

#include <polya/sudoku.h>

#define SUDOKU_OPTIONS (OPTION(BOX) | OPTION(ALPHABET) | OPTION(WITH_INPUT))

#define SUDOKU_HELP                                                                                \
    "INPUT is a file, - for standard input, or the puzzle itself. Lines, framed grids, lists,\n"   \
    "pencilmarks and sukakus are all detected. A bad puzzle gives `error` in its place."

enum { LONGEST_GRID_TEXT = 1 << 13 };

typedef struct {
    polya_context *ctx;
    const arguments *args;
    stream out;
    exit_code verdict; /* The worst so far, of those that do not stop the run. */
    uint64_t limit;

    /* Of the batch at hand. */
    polya_sudoku_solver *solver;
    uint32_t box_rows, box_columns, side, cells;
    const char *alphabet;
    const uint32_t *puzzles;
    uint64_t *counts;
    uint8_t *solutions;
} sudoku_run;

typedef struct {
    bool solves, keeps_solutions;
    uint64_t limit;
    /* Writes the answer to one puzzle of the batch. */
    exit_code (*answer)(sudoku_run *run, size_t index);
} sudoku_task;

exit_code sudoku_run_all(polya_context *ctx, const arguments *args, sudoku_task task);

/* Opens one INPUT, with the options that settle its form. The caller frees it, even after a
 * failure. */
exit_code sudoku_open_input(polya_context *ctx, polya_sudoku_reader **reader, const arguments *args,
                            const char *word);

/* Writes a line: the puzzle if that is asked for, and then the text. */
exit_code sudoku_write_line(sudoku_run *run, size_t index, const char *text);

/* The same for a grid of digits, with 0 for a blank; framed if --draw is given. */
exit_code sudoku_write_grid(sudoku_run *run, size_t index, const uint8_t *digits);

/* Whether each cell is a clue or a blank. */
bool sudoku_has_only_clues(const sudoku_run *run, size_t index);

#endif
