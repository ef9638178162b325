#include "group/grid_symmetry.h"

#include <string.h>

static uint64_t factorial(uint32_t n)
{
    return n < 2 ? 1 : n * factorial(n - 1);
}

uint64_t line_group_order(line_structure lines)
{
    uint64_t order = factorial(lines.blocks);
    for (uint32_t block = 0; block < lines.blocks; block++)
        order *= factorial(lines.lines_per_block);
    return order;
}

void grid_group_order(mpz_t order, grid_shape shape)
{
    mpz_set_ui(order, line_group_order(shape.rows));
    mpz_mul_ui(order, order, line_group_order(shape.columns) << shape.transposes);
}

/* Uses up the lowest digits of `number`. */
static void shuffle_by(uint8_t *items, uint32_t count, uint64_t *number)
{
    for (uint32_t left = count; left > 1; left--) {
        uint8_t *other = items + left - 1 - *number % left;
        const uint8_t item = *other;
        *other = items[left - 1];
        items[left - 1] = item;
        *number /= left;
    }
}

void line_permutation(uint8_t images[MAX_LINES], line_structure lines, uint64_t number)
{
    uint8_t blocks[MAX_BLOCKS] = {0, 1, 2, 3, 4};
    shuffle_by(blocks, lines.blocks, &number);
    const uint32_t size = lines.lines_per_block;
    for (uint32_t line = 0; line < MAX_LINES; line++)
        images[line] =
            (uint8_t)(line < line_count(lines) ? blocks[line / size] * size + line % size : line);
    for (size_t block = 0; block < lines.blocks; block++)
        shuffle_by(images + block * size, size, &number);
}

grid_symmetry symmetry_identity(void)
{
    grid_symmetry same = {.transposes = false};
    for (uint32_t line = 0; line < MAX_LINES; line++)
        same.rows[line] = same.columns[line] = (uint8_t)line;
    return same;
}

grid_symmetry symmetry_product(const grid_symmetry *second, const grid_symmetry *first)
{
    grid_symmetry both = {.transposes = first->transposes != second->transposes};
    for (uint32_t line = 0; line < MAX_LINES; line++) {
        both.rows[line] = (first->transposes ? second->columns : second->rows)[first->rows[line]];
        both.columns[line] =
            (first->transposes ? second->rows : second->columns)[first->columns[line]];
    }
    return both;
}

grid_symmetry symmetry_inverse(const grid_symmetry *of)
{
    grid_symmetry back = {.transposes = of->transposes};
    for (uint32_t line = 0; line < MAX_LINES; line++) {
        (of->transposes ? back.columns : back.rows)[of->rows[line]] = (uint8_t)line;
        (of->transposes ? back.rows : back.columns)[of->columns[line]] = (uint8_t)line;
    }
    return back;
}

grid_symmetry symmetry_conjugate(const grid_symmetry *of, const grid_symmetry *by)
{
    const grid_symmetry back = symmetry_inverse(by);
    const grid_symmetry half = symmetry_product(of, &back);
    return symmetry_product(by, &half);
}

uint32_t symmetry_cycles(const grid_symmetry *of, grid_shape shape)
{
    bool is_seen[MAX_LINES * MAX_LINES] = {false};
    uint32_t cycles = 0;
    for (uint32_t start = 0; start < shape_cells(shape); start++) {
        cycles += !is_seen[start];
        for (uint32_t cell = start; !is_seen[cell];
             cell = symmetry_image(of, line_count(shape.columns), cell))
            is_seen[cell] = true;
    }
    return cycles;
}
