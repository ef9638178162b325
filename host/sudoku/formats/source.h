/* The first step in reading Sudokus or patterns: sends each part of an input to the reader of its
 * format. XML is a whole file. JSON and tables are told line by line, as they may stand among
 * comments and titles, and all else is text. */
#ifndef POLYA_SUDOKU_FORMATS_SOURCE_H
#define POLYA_SUDOKU_FORMATS_SOURCE_H

#include "sudoku/formats/json.h"
#include "sudoku/formats/opensudoku.h"
#include "sudoku/formats/paste.h"
#include "sudoku/formats/table.h"

/* Starts as zeros. */
typedef struct {
    grid_scan scan;
    fault failure; /* Of the input. */
    bool has_started, follows_rows;
    char blank;                      /* The last that a row of text had; or 0. */
    size_t dashed_row, dashed_frame; /* The cells of the last with dashes; or 0. */
    size_t rows_due;                 /* Of the grid that is open. */
    char *pending;                   /* A line that waits for the rows before it. */
    const char *deletions;           /* Of a line of HoDoKu's library, up to a colon; or NULL. */
    paste_reader paste;
    json_reader json;
    grid_table table;
    opensudoku_reader xml;
} grid_source;

/* From a file, or from `text` unless that is NULL. */
polya_status source_open(polya_context *ctx, grid_source *self, const char *path, const char *text,
                         bool is_for_patterns);
void source_close(grid_source *self);

/* In the order of grid_format, from FORMAT_LINES; NULL ends them. */
extern const char *const GRID_FORMAT_NAMES[];

polya_status source_set_format(fault *why, grid_source *self, const char *name);

/* Leaves the next item in `scan`, which may be none. It waits for one line, value or grid at most.
 */
void source_step(grid_source *self);

/* Whether a step would return without waiting. */
bool source_is_ready(const grid_source *self);

/* At the end: the failure of the input, if there was one. */
polya_status source_status(fault *why, const grid_source *self);

#endif
