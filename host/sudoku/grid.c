#include "sudoku/grid.h"

#include "base/context.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

polya_status box_check(fault *why, box_shape box)
{
    if (box.rows < 2 || box.rows > 5 || box.columns < 2 || box.columns > 5)
        return FAIL(why, POLYA_ELIMIT, "a box has 2 to 5 rows and columns, not %ux%u", box.rows,
                    box.columns);
    return POLYA_OK;
}

uint32_t grid_unit(box_shape box, uint32_t cell, uint32_t kind)
{
    const uint32_t side = grid_side(box);
    const uint32_t numbers[UNIT_KINDS] = {
        cell / side, cell % side, cell / side / box.rows * box.rows + cell % side / box.columns};
    return kind * side + numbers[kind];
}

uint32_t grid_swappable_lines(box_shape box, const uint8_t *pattern, uint32_t kind)
{
    const uint32_t side = grid_side(box);
    uint32_t empty = all_digits(side);
    for (uint32_t row = 0; row < side; row++)
        for (uint32_t column = 0; column < side; column++)
            if (pattern[row * side + column])
                empty &= ~(1U << (kind == 0 ? row : column));
    const uint32_t lines = kind == 0 ? box.rows : box.columns;
    for (uint32_t first = 0; first < side; first += lines) {
        const uint32_t in_block = empty & all_digits(lines) << first;
        if (__builtin_popcount(in_block) > 1)
            return in_block;
    }
    return 0;
}

uint32_t polya_sudoku_find_conflicts(bool *is_in_conflict, const uint32_t *puzzle,
                                     uint32_t box_rows, uint32_t box_columns)
{
    const box_shape box = {box_rows, box_columns};
    fault ignored;
    const uint32_t cells = box_check(&ignored, box) == POLYA_OK ? grid_cells(box) : 0;
    uint32_t once[UNIT_KINDS * POLYA_MAX_SUDOKU_SIDE] = {0};
    uint32_t twice[UNIT_KINDS * POLYA_MAX_SUDOKU_SIDE] = {0};
    for (uint32_t i = 0; i < UNIT_KINDS * cells; i++) {
        const uint32_t clue = is_clue(puzzle[i / UNIT_KINDS]) ? puzzle[i / UNIT_KINDS] : 0;
        const uint32_t unit = grid_unit(box, i / UNIT_KINDS, i % UNIT_KINDS);
        twice[unit] |= once[unit] & clue;
        once[unit] |= clue;
    }
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t repeated = twice[grid_unit(box, cell, 0)] | twice[grid_unit(box, cell, 1)] |
                                  twice[grid_unit(box, cell, 2)];
        is_in_conflict[cell] = is_clue(puzzle[cell]) && (repeated & puzzle[cell]);
        count += is_in_conflict[cell];
    }
    return count;
}

/* The digits' secondary items only name them: each has one colour, and so never conflicts. */
static void write_cover(FILE *to, const uint32_t *puzzle, box_shape box)
{
    const uint32_t side = grid_side(box);
    assert(side > 0);
    for (uint32_t cell = 0; cell < side * side; cell++)
        fprintf(to, "c%u ", cell);
    for (uint32_t i = 0; i < UNIT_KINDS * side * side; i++)
        fprintf(to, "u%u.%u ", i / side, i % side + 1);
    fputc('|', to);
    for (uint32_t digit = 1; digit <= side; digit++)
        fprintf(to, " d%u", digit);
    for (uint32_t i = 0; i < side * side * side; i++) {
        const uint32_t cell = i / side;
        const uint32_t digit = i % side + 1;
        if (puzzle[cell] >> (digit - 1) & 1)
            fprintf(to, "\nc%u d%u:1 u%u.%u u%u.%u u%u.%u", cell, digit, grid_unit(box, cell, 0),
                    digit, grid_unit(box, cell, 1), digit, grid_unit(box, cell, 2), digit);
    }
}

polya_status polya_sudoku_to_cover(polya_context *ctx, polya_cover **cover, const uint32_t *puzzle,
                                   uint32_t box_rows, uint32_t box_columns)
{
    const box_shape box = {box_rows, box_columns};
    polya_status status = box_check(&ctx->why, box);
    if (status != POLYA_OK)
        return status;
    char *text = NULL;
    size_t length = 0;
    FILE *to = open_memstream(&text, &length);
    if (!to)
        return OUT_OF_MEMORY(&ctx->why);
    write_cover(to, puzzle, box);
    const bool is_whole = !ferror(to);
    status = fclose(to) == 0 && is_whole ? polya_cover_parse(ctx, cover, text)
                                         : OUT_OF_MEMORY(&ctx->why);
    free(text);
    return status;
}
