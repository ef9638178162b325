/* Gathers the lines of a text (lines.h) into Sudokus, one at a time. A bad line never becomes part
 * of a good puzzle. */
#ifndef POLYA_SUDOKU_PARSER_H
#define POLYA_SUDOKU_PARSER_H

#include "io/input.h"
#include "sudoku/symbols.h"

typedef struct {
    enum { PARSED_NOTHING, PARSED_PUZZLE, PARSED_ERROR, PARSED_END } kind;
    box_shape box;
    alphabet symbols;
    uint32_t cells[POLYA_MAX_SUDOKU_CELLS];
    bool is_plain; /* Then no cell is marked. */
    fault why;
} parsed_puzzle;

typedef enum {
    FORMAT_DETECT,
    FORMAT_LINES,
    FORMAT_ROWS,
    FORMAT_HODOKU,
    FORMAT_CSV,
    FORMAT_TSV,
    FORMAT_JSON,
    FORMAT_OPENSUDOKU
} puzzle_format;

/* The rows of a grid so far. */
typedef struct {
    uint32_t side, rows;
    uint32_t gap_rows; /* The rows between its gaps; 0 before the first. */
    uint64_t first_line;
    uint64_t bad_line; /* The first that has another length; or 0. */
    size_t bad_length, last_length;
    cell_word words[POLYA_MAX_SUDOKU_CELLS];
} open_grid;

/* Starts as zeros, but for the first six. */
typedef struct {
    polya_context *ctx;
    input *from;
    box_shape box;    /* Zeros unless it is given. */
    alphabet symbols; /* Empty unless it is given. */
    puzzle_format format;
    bool ignores_deletions;

    open_grid grid;
    split_line line;
    bool is_line_pending;
    bool follows_line_puzzle, has_given_any;
    uint64_t title_line; /* Of one that no grid has followed yet; or 0. */
} puzzle_parser;

/* Takes one line at most. */
void parser_step(puzzle_parser *self, parsed_puzzle *next);

#endif
