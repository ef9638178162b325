/* Gathers the items of an input (formats/source.h) into Sudokus, one at a time. A bad line never
 * becomes part of a good puzzle. */
#ifndef POLYA_SUDOKU_PARSER_H
#define POLYA_SUDOKU_PARSER_H

#include "sudoku/formats/source.h"
#include "sudoku/symbols.h"

typedef struct {
    enum { PARSED_NOTHING, PARSED_PUZZLE, PARSED_ERROR, PARSED_END } kind;
    box_shape box;
    alphabet symbols;
    uint32_t cells[POLYA_MAX_SUDOKU_CELLS];
    const char *remark;  /* If they are kept; valid until the next step. */
    bool is_plain;       /* Then no cell is marked. */
    polya_status status; /* Of an error, with `why`. */
    fault why;
} parsed_puzzle;

/* The rows of a grid so far. */
typedef struct {
    uint32_t side, rows;
    uint32_t gap_rows; /* The rows between its gaps; 0 before the first. */
    uint64_t first_line;
    uint64_t bad_line;       /* The first that has another length; or 0. */
    uint64_t bad_bytes_line; /* The first with cells that are not UTF-8; or 0. */
    size_t bad_length, last_length;
    cell_word words[POLYA_MAX_SUDOKU_CELLS];
} open_grid;

/* Starts as zeros, with an open source. */
typedef struct {
    grid_source source;
    box_shape box;    /* Zeros unless it is given. */
    alphabet symbols; /* Empty unless it is given. */
    bool ignores_deletions;

    open_grid grid;
    bool is_item_pending; /* It closed a grid, and has yet to be taken. */
    bool has_used_title;  /* It named the last puzzle, and names no other. */
    bool follows_line_puzzle, has_given_any;
    uint64_t header_line; /* Of the last table; or 0. */
    uint64_t title_line;  /* Of one that no grid has followed yet; or 0. */
} puzzle_parser;

/* Takes one item at most. */
void parser_step(puzzle_parser *self, parsed_puzzle *next);

#endif
