/* Grids in JSON, JSON Lines and Python's lists. A value of up to MAX_VALUE_BYTES is parsed whole. A
 * longer list or object is entered, and parsed an element at a time, so memory stays bounded. */
#ifndef POLYA_SUDOKU_FORMATS_JSON_H
#define POLYA_SUDOKU_FORMATS_JSON_H

#include "sudoku/formats/fields.h"

#include <jansson.h>

/* A list or object that has been entered. */
typedef struct {
    char closer;
    bool has_elements, has_grids, has_puzzle_member;
    bool is_ignored;
    name_rank rank; /* Of the member that it is, or lies in. */
} json_level;

/* Starts as zeros. */
typedef struct {
    json_t *grids; /* Those of the last value. */
    size_t given;
    uint64_t line, entries;
    json_level levels[MAX_NESTING];
    size_t depth;
    bool has_found_any;
    bool is_within_line; /* The rest of a value's line is still to come. */
    uint64_t text_until; /* The lines up to this one are known to be no JSON. */
} json_reader;

/* Takes a step if a value is open, or starts on the next line. Otherwise it takes nothing, and
 * returns false. */
bool json_reader_step(json_reader *self, grid_scan *scan);

/* Whether it has grids that it has not given, or text enough for the next. */
bool json_reader_is_ready(const json_reader *self, const grid_scan *scan);

void json_reader_free(json_reader *self);

#endif
