/* Polycubes in CSV and its kin. A row is a shape, unless a header names the columns x, y and z.
 * Then a row is a cell, and rows that follow each other with the same `shape` are one. */
#ifndef POLYA_SHAPE_CSV_SHAPES_H
#define POLYA_SHAPE_CSV_SHAPES_H

#include "io/csv.h"
#include "shape/cell_list.h"

#include <jansson.h>

/* Columns count from 1, and 0 is none. */
typedef struct {
    size_t axes[3], label, cells;
    size_t first_numbered, last_numbered; /* x1, y1, z1, x2, and so on. */
    size_t ignored;                       /* The first of any others. */
    size_t count;
} shape_columns;

/* Starts as zeros, but for the first. */
typedef struct {
    bool is_one_shape;

    char delimiter; /* 0 before the first row. */
    shape_columns columns;
    csv_record record;
    bool has_row; /* The record is read, and not yet used. */
    char *joined, *label;
    json_t *earlier_labels; /* As the keys of an object. */
    size_t joined_capacity;
    cell_list row;

    uint64_t first_line; /* Of the last shape. */
    fault note;          /* On what is ignored; else empty. */
    uint64_t note_line;
} csv_shapes;

/* Whether a text has such a header, or starts with numbers that are quoted or parted by tabs. */
bool csv_shapes_start(const char *text);

/* Gives no cell at the end. Messages name the file and the line. */
polya_status csv_shapes_next(fault *why, cell_list *shape, csv_shapes *self, input *from);

void csv_shapes_clear(csv_shapes *self);

#endif
