/* Judging and making puzzles with the naive solver. A puzzle is a digit for each cell, or 0. */
#ifndef POLYA_TESTS_GENERATE_NAIVE_PUZZLES_H
#define POLYA_TESTS_GENERATE_NAIVE_PUZZLES_H

#include "sudoku/naive_sudoku.h"

test_puzzle puzzle_of_digits(uint32_t box_rows, uint32_t box_columns, const uint8_t *digits);

bool naive_is_unique(const test_puzzle *puzzle);

/* It has one solution, and several without any one clue. */
bool naive_is_minimal(const test_puzzle *puzzle);

/* The puzzle of that number, from a generator that has only a seed, as the kernels define it. */
void naive_generate(uint8_t *digits, uint32_t box_rows, uint32_t box_columns, uint64_t seed,
                    uint64_t number);

#endif
