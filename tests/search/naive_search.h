/* The puzzles of a pattern on a 4x4 or 6x6 grid, from a list of all solution grids. */
#ifndef POLYA_TESTS_SEARCH_NAIVE_SEARCH_H
#define POLYA_TESTS_SEARCH_NAIVE_SEARCH_H

#include <stddef.h>
#include <stdint.h>

enum { NAIVE_CELLS = 36, NAIVE_GRIDS = 39168, NAIVE_SYMMETRIES = 3456 };

typedef struct {
    char text[NAIVE_CELLS + 1];
} naive_line;

typedef struct {
    uint32_t box_rows, box_columns, side;
    size_t grid_count, symmetry_count;
    naive_line grids[NAIVE_GRIDS]; /* Up to renaming. */
    uint8_t symmetries[NAIVE_SYMMETRIES][NAIVE_CELLS];
} naive_grids;

typedef struct {
    uint64_t counts[4];              /* As the columns of a search. */
    naive_line classes[NAIVE_GRIDS]; /* The least of each, in rising order. */
} naive_puzzles;

void naive_list_grids(naive_grids *all, uint32_t box_rows, uint32_t box_columns);
void naive_search(naive_puzzles *found, const naive_grids *all, const uint8_t *pattern);

#endif
