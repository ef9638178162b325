/* Sudoku by the rules alone, and random puzzles. */
#ifndef POLYA_TESTS_SUDOKU_NAIVE_SUDOKU_H
#define POLYA_TESTS_SUDOKU_NAIVE_SUDOKU_H

#include <polya/sudoku.h>

typedef struct {
    uint32_t box_rows, box_columns;
    uint32_t cells[POLYA_MAX_SUDOKU_CELLS];
} test_puzzle;

/* Counts up to `limit`. `solution` receives the last one found. */
uint64_t naive_count(const test_puzzle *puzzle, uint8_t *solution, uint64_t limit);

/* A shuffled grid, of which about `percent` in 100 cells stay as clues. */
test_puzzle random_puzzle(uint32_t box_rows, uint32_t box_columns, uint32_t percent);

test_puzzle random_isomorph(const test_puzzle *puzzle);

/* From 81 digits and dots. */
test_puzzle puzzle_of_line(const char *line);

#endif
