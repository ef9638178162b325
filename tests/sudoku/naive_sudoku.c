#include "sudoku/naive_sudoku.h"

#include "support/harness.h"

#include <string.h>

static uint32_t allowed_in(const test_puzzle *puzzle, const uint8_t *grid, uint32_t cell)
{
    const uint32_t side = puzzle->box_rows * puzzle->box_columns;
    const uint32_t row = cell / side;
    const uint32_t column = cell % side;
    const uint32_t corner =
        (row - row % puzzle->box_rows) * side + column - column % puzzle->box_columns;
    uint32_t seen = 0;
    for (uint32_t i = 0; i < side; i++)
        seen |= 1U << grid[row * side + i] | 1U << grid[i * side + column] |
                1U << grid[corner + i / puzzle->box_columns * side + i % puzzle->box_columns];
    return puzzle->cells[cell] & ~(seen >> 1);
}

static uint64_t fill(const test_puzzle *puzzle, uint8_t *grid, uint8_t *solution, uint64_t limit)
{
    const uint32_t side = puzzle->box_rows * puzzle->box_columns;
    REQUIRE(side > 0);
    uint32_t best = UINT32_MAX;
    uint32_t digits = UINT32_MAX;
    for (uint32_t cell = 0; cell < side * side && __builtin_popcount(digits) > 1; cell++) {
        const uint32_t allowed = grid[cell] ? UINT32_MAX : allowed_in(puzzle, grid, cell);
        if (__builtin_popcount(allowed) < __builtin_popcount(digits)) {
            best = cell;
            digits = allowed;
        }
    }
    if (best == UINT32_MAX) {
        memcpy(solution, grid, (size_t)side * side);
        return 1;
    }
    uint64_t count = 0;
    for (; digits && count < limit; digits &= digits - 1) {
        grid[best] = (uint8_t)(1 + __builtin_ctz(digits));
        count += fill(puzzle, grid, solution, limit - count);
    }
    grid[best] = 0;
    return count;
}

uint64_t naive_count(const test_puzzle *puzzle, uint8_t *solution, uint64_t limit)
{
    uint8_t grid[POLYA_MAX_SUDOKU_CELLS] = {0};
    return fill(puzzle, grid, solution, limit);
}

static void shuffle_numbers(uint32_t *order, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t other = random_below(i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

static void shuffle_lines(uint32_t *order, uint32_t blocks, uint32_t lines)
{
    uint32_t block_order[POLYA_MAX_SUDOKU_SIDE] = {0};
    shuffle_numbers(block_order, blocks);
    for (size_t block = 0; block < blocks; block++) {
        shuffle_numbers(order + block * lines, lines);
        for (uint32_t i = 0; i < lines; i++)
            order[block * lines + i] += block_order[block] * lines;
    }
}

test_puzzle random_isomorph(const test_puzzle *puzzle)
{
    const uint32_t side = puzzle->box_rows * puzzle->box_columns;
    uint32_t rows[POLYA_MAX_SUDOKU_SIDE] = {0};
    uint32_t columns[POLYA_MAX_SUDOKU_SIDE] = {0};
    uint32_t digits[POLYA_MAX_SUDOKU_SIDE] = {0};
    shuffle_lines(rows, puzzle->box_columns, puzzle->box_rows);
    shuffle_lines(columns, puzzle->box_rows, puzzle->box_columns);
    shuffle_numbers(digits, side);
    const bool transposes = puzzle->box_rows == puzzle->box_columns && random_below(2);
    test_puzzle image = {puzzle->box_rows, puzzle->box_columns, {0}};
    for (uint32_t row = 0; row < side; row++) {
        for (uint32_t column = 0; column < side; column++) {
            const uint32_t candidates = puzzle->cells[row * side + column];
            const uint32_t target = transposes ? columns[column] * side + rows[row]
                                               : rows[row] * side + columns[column];
            for (uint32_t digit = 0; digit < side; digit++)
                image.cells[target] |= (candidates >> digit & 1) << digits[digit];
        }
    }
    return image;
}

test_puzzle random_puzzle(uint32_t box_rows, uint32_t box_columns, uint32_t percent)
{
    const uint32_t side = box_rows * box_columns;
    test_puzzle made = {box_rows, box_columns, {0}};
    for (uint32_t cell = 0; cell < side * side; cell++) {
        const uint32_t row = cell / side;
        const uint32_t digit = (row % box_rows * box_columns + row / box_rows + cell) % side;
        made.cells[cell] = random_below(100) < percent ? 1U << digit : (1U << side) - 1;
    }
    return random_isomorph(&made);
}

test_puzzle puzzle_of_line(const char *line)
{
    test_puzzle made = {3, 3, {0}};
    for (size_t cell = 0; cell < 81; cell++)
        made.cells[cell] = line[cell] > '0' ? 1U << (line[cell] - '1') : 511;
    return made;
}
