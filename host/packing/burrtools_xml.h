/* What the XML of a BurrTools file says about the chosen problems, before they are given a meaning.
 * Stored solutions are skipped, and so are weights, groups and hotspots, which serve only to take
 * an assembly apart and to show it. */
#ifndef POLYA_PACKING_BURRTOOLS_XML_H
#define POLYA_PACKING_BURRTOOLS_XML_H

#include "io/input.h"
#include "packing/puzzle.h"

/* Of a file that is read or written, without compression. */
enum { BURRTOOLS_MAX_BYTES = 64 << 20 };

#define BURRTOOLS_EVERY_PROBLEM UINT32_MAX

typedef struct {
    uint32_t problem; /* From 1; 0 for the only one; or BURRTOOLS_EVERY_PROBLEM. */
    bool takes_figure, takes_pieces;
} burrtools_choice;

/* A place in a shape's box. */
typedef struct {
    char state;    /* '_' for empty, '#' for filled, or '+' for variable. */
    uint8_t color; /* 0 for none. It stops at UINT8_MAX. */
} burrtools_mark;

typedef struct {
    uint32_t sides[3];
    size_t first, length; /* Among the marks, in which x runs fastest. */
    unsigned long line;
    char *name;
} burrtools_shape;

/* A shape in the problem's list of pieces. */
typedef struct {
    uint32_t shape, least, most;
} burrtools_use;

typedef struct {
    unsigned long line;
    size_t first_use, use_count;
    bool has_result;
    uint32_t result;
    uint32_t most_holes;                 /* POLYA_ANY_NUMBER if none is given. */
    uint64_t color_rules[MAX_COLOR + 1]; /* As in a puzzle. */
} burrtools_statement;

typedef struct {
    burrtools_shape *shapes;
    size_t shape_count, shape_capacity;
    burrtools_mark *marks;
    size_t mark_count, mark_capacity;
    uint32_t palette_size;

    burrtools_use *uses;
    size_t use_count, use_capacity;
    burrtools_statement *problems;
    size_t problem_count, problem_capacity;
} burrtools_file;

/* Reads the rest of a file that has been started as text. Clear `file` even if this fails. */
polya_status burrtools_parse(fault *why, burrtools_file *file, input *from,
                             burrtools_choice choice);
void burrtools_file_clear(burrtools_file *file);

#endif
