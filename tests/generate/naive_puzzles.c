#include "generate/naive_puzzles.h"

#include "common/random.h"

static uint32_t side_of(const test_puzzle *puzzle)
{
    return puzzle->box_rows * puzzle->box_columns;
}

static uint32_t blank_of(const test_puzzle *puzzle)
{
    return (1U << side_of(puzzle)) - 1;
}

static uint64_t count_to(const test_puzzle *puzzle, uint64_t limit)
{
    uint8_t solution[POLYA_MAX_SUDOKU_CELLS];
    return naive_count(puzzle, solution, limit);
}

test_puzzle puzzle_of_digits(uint32_t box_rows, uint32_t box_columns, const uint8_t *digits)
{
    test_puzzle puzzle = {box_rows, box_columns, {0}};
    for (uint32_t cell = 0; cell < side_of(&puzzle) * side_of(&puzzle); cell++)
        puzzle.cells[cell] = digits[cell] ? 1U << (digits[cell] - 1) : blank_of(&puzzle);
    return puzzle;
}

bool naive_is_unique(const test_puzzle *puzzle)
{
    return count_to(puzzle, 2) == 1;
}

bool naive_is_minimal(const test_puzzle *puzzle)
{
    for (uint32_t cell = 0; cell < side_of(puzzle) * side_of(puzzle); cell++) {
        test_puzzle fewer = *puzzle;
        fewer.cells[cell] = blank_of(puzzle);
        if (puzzle->cells[cell] != blank_of(puzzle) && naive_is_unique(&fewer))
            return false;
    }
    return naive_is_unique(puzzle);
}

/* Gives the cell the digit of least rank that leaves a solution. */
static uint8_t fill_cell(test_puzzle *puzzle, uint32_t cell, uint64_t ranks)
{
    for (uint64_t rank = 0;; rank++) {
        for (uint32_t digit = 0; digit < side_of(puzzle); digit++) {
            puzzle->cells[cell] = 1U << digit;
            if ((ranks >> 7 * digit) % 128 == rank && count_to(puzzle, 1) == 1)
                return (uint8_t)(digit + 1);
        }
    }
}

void naive_generate(uint8_t *digits, uint32_t box_rows, uint32_t box_columns, uint64_t seed,
                    uint64_t number)
{
    static const uint8_t empty[POLYA_MAX_SUDOKU_CELLS] = {0};
    test_puzzle puzzle = puzzle_of_digits(box_rows, box_columns, empty);
    const uint32_t cells = side_of(&puzzle) * side_of(&puzzle);
    uint64_t random = random_stream(seed, number);
    uint32_t untried[POLYA_MAX_SUDOKU_CELLS] = {0};
    for (uint32_t cell = 0; cell < cells; cell++) {
        digits[cell] = fill_cell(&puzzle, cell, random_stream(random, cell));
        untried[cell] = cell;
    }
    for (uint32_t left = cells; left > 0; left--) {
        const uint32_t drawn = random_take(&(uint64_t){random_next(&random)}, left);
        const uint32_t cell = untried[drawn];
        untried[drawn] = untried[left - 1];
        test_puzzle fewer = puzzle;
        fewer.cells[cell] = blank_of(&puzzle);
        if (naive_is_unique(&fewer)) {
            puzzle = fewer;
            digits[cell] = 0;
        }
    }
}
