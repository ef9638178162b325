/* A BurrTools file as that program would load and show it. This shares no code with the library's
 * reader or writer, and ends the test if the file is not sound. */
#ifndef POLYA_TESTS_PACKING_SAVED_PROBLEM_H
#define POLYA_TESTS_PACKING_SAVED_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

enum { SAVED_MAX_SHAPES = 32, SAVED_MAX_CELLS = 64, SAVED_MAX_COLORS = 64 };

typedef struct {
    int at[3];
    int color;
    bool is_variable;
} saved_cell;

typedef struct {
    char name[256];
    saved_cell cells[SAVED_MAX_CELLS];
    int size;
} saved_shape;

typedef struct {
    int shape, least, most;
} saved_part;

typedef struct {
    saved_shape shapes[SAVED_MAX_SHAPES];
    saved_part parts[SAVED_MAX_SHAPES];
    int shape_count, part_count, color_count, result, most_holes, state, stated_assemblies;
    bool pairs[SAVED_MAX_COLORS][SAVED_MAX_COLORS];
    char **assemblies;
    int assembly_count;
} saved_problem;

/* Release it by saved_problem_free(). */
saved_problem *saved_problem_load(const char *path);
void saved_problem_free(saved_problem *problem);

/* What lies on a cell of the result. Copies count from 1 over all parts; 0 is none. */
typedef struct {
    int copy, shape, color;
} saved_filling;

/* Checks an assembly against the problem's rules, and fills each cell of the result. */
void saved_problem_assemble(saved_filling *fillings, const saved_problem *problem, int assembly);

/* The result's size if it has no such cell. */
int saved_problem_find_cell(const saved_problem *problem, const int at[3]);

#endif
