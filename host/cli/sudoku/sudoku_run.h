/* What the commands on Sudoku share: they answer each puzzle of their inputs, in order. */
#ifndef POLYA_CLI_SUDOKU_SUDOKU_RUN_H
#define POLYA_CLI_SUDOKU_SUDOKU_RUN_H

#include "cli/output/rows.h"
#include "cli/sudoku/batch_progress.h"
#include "cli/sudoku/sudoku_text.h"

extern const option_spec with_input_option, with_remark_option, alphabet_option;

#define SUDOKU_OPTIONS                                                                             \
    &box_option, &alphabet_option, &with_input_option, &with_remark_option,                        \
        &grid_input_format_option, TABLE_OPTIONS

#define SUDOKU_HELP                                                                                \
    "INPUT is a file, - for standard input, or the puzzle itself. Its format is detected:\n"       \
    "lines, rows (framed or not, with pencilmarks too), hodoku, csv, tsv, json or opensudoku.\n"   \
    "A bad puzzle gives `error` in its place."

#define SAMPLE_PUZZLE                                                                              \
    ".....41.....8...9.9..17..8.....47...7...263.46.....9..132.....6.78...........1..."

typedef struct sudoku_run sudoku_run;

typedef struct {
    /* Answers one puzzle of the batch. EXIT_BAD_INPUT gives `error`, and the run goes on. */
    exit_code (*answer)(sudoku_run *run, size_t index);
    /* Optional, for each batch: before it is solved, and after. `prepare` reports the progress. */
    void (*preview)(const sudoku_run *run, size_t count);
    exit_code (*prepare)(sudoku_run *run, size_t count);
    bool solves, keeps_solutions, needs_nines, needs_plain_clues;
    uint64_t limit;
    /* Of a table, after `puzzle`; NULL ends them. Without them, answers are lines. */
    const char *const *columns;
    const char *line_column; /* If the lines can be a table's column, as --format asks. */
    void *own;               /* The command's own state. */
} sudoku_task;

struct sudoku_run {
    polya_context *ctx;
    const arguments *args;
    sudoku_task task;
    bool shows_input, shows_remark, draws; /* --with-input, --with-remark and --draw. */
    stream out;
    row_stream *table; /* NULL if the answers are lines. */
    exit_code verdict; /* The worst so far, of those that do not stop the run. */
    uint64_t number;   /* Of the current puzzle, from 1. */
    batch_progress progress;

    /* Of the current batch. */
    polya_sudoku_reader *reader;
    polya_sudoku_solver *solver;
    grid_style style;
    const uint32_t *puzzles;
    size_t count;
    uint64_t *counts;
    uint8_t *solutions;
};

exit_code sudoku_run_all(polya_context *ctx, const arguments *args, sudoku_task task);

/* Opens one INPUT, with the options that state its form. The caller frees it, even after a
 * failure. */
exit_code sudoku_open_input(polya_context *ctx, polya_sudoku_reader **reader, const arguments *args,
                            const char *word);

static inline const uint32_t *sudoku_puzzle(const sudoku_run *run, size_t index)
{
    return run->puzzles + index * run->style.cells;
}

/* Writes a line: the text, between the puzzle and its remark if those are asked for. In a table,
 * the text fills a row. */
exit_code sudoku_write_line(sudoku_run *run, size_t index, const char *text);

/* The same for a grid of digits, with 0 for a blank; framed if --draw is given. */
exit_code sudoku_write_grid(sudoku_run *run, size_t index, const uint8_t *digits);

/* Adds a row to the table, with a text for each column of the task. */
exit_code sudoku_write_row(sudoku_run *run, size_t index, const char *const *texts);

/* Adds every row of a table with those columns. */
exit_code sudoku_write_rows(sudoku_run *run, size_t index, const polya_table *rows);

#endif
