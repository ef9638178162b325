#include "pattern/grid_group.h"

/* A swap and a rotation generate a symmetric group. Those on the lines of the first block and
 * those on the blocks together generate the wreath product. */
typedef enum { SWAP_LINES, ROTATE_LINES, SWAP_BLOCKS, ROTATE_BLOCKS, LINE_MOVES } line_move;

static uint32_t swap_or_rotate(uint32_t item, uint32_t count, bool rotates)
{
    if (rotates)
        return (item + 1) % count;
    return count > 1 && item < 2 ? 1 - item : item;
}

static uint32_t move_line(uint32_t line, line_structure lines, line_move move)
{
    uint32_t block = line / lines.lines_per_block;
    uint32_t place = line % lines.lines_per_block;
    if (move == SWAP_BLOCKS || move == ROTATE_BLOCKS)
        block = swap_or_rotate(block, lines.blocks, move == ROTATE_BLOCKS);
    else if (block == 0)
        place = swap_or_rotate(place, lines.lines_per_block, move == ROTATE_LINES);
    return block * lines.lines_per_block + place;
}

polya_status grid_group_new(fault *why, polya_group **group, grid_shape shape)
{
    enum { TRANSPOSITION = 2 * LINE_MOVES };
    const uint32_t height = shape.rows.blocks * shape.rows.lines_per_block;
    const uint32_t width = shape.columns.blocks * shape.columns.lines_per_block;
    const polya_status status = group_new_trivial(why, group, height * width, TRANSPOSITION + 1);
    for (uint32_t cell = 0; status == POLYA_OK && cell < height * width; cell++) {
        const uint32_t row = cell / width;
        const uint32_t column = cell % width;
        for (line_move move = 0; move < LINE_MOVES; move++) {
            group_generator(*group, move)[cell] =
                (uint16_t)(move_line(row, shape.rows, move) * width + column);
            group_generator(*group, LINE_MOVES + move)[cell] =
                (uint16_t)(row * width + move_line(column, shape.columns, move));
        }
        if (shape.transposes)
            group_generator(*group, TRANSPOSITION)[cell] = (uint16_t)(column * width + row);
    }
    return status;
}
