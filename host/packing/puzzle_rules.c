/* The settings of a puzzle: how pieces move, how many there are, and where they may lie. */
#include "base/array.h"
#include "base/text.h"
#include "packing/puzzle.h"
#include "shape/figure.h"

static polya_status check_empty(polya_context *ctx, const polya_puzzle *puzzle, const char *rule)
{
    if (puzzle->shape_count > 0 || puzzle->cell_count > 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "say %s before adding a piece or a cell", rule);
    return POLYA_OK;
}

polya_status polya_puzzle_set_flips(polya_context *ctx, polya_puzzle *puzzle, bool flips)
{
    const polya_status status = check_empty(ctx, puzzle, "whether pieces flip");
    if (status == POLYA_OK)
        puzzle->flips = flips;
    return status;
}

polya_status polya_puzzle_set_distinct(polya_context *ctx, polya_puzzle *puzzle, bool are_distinct)
{
    const polya_status status = check_empty(ctx, puzzle, "whether pieces are told apart");
    if (status == POLYA_OK)
        puzzle->tells_apart = are_distinct;
    return status;
}

polya_status polya_puzzle_set_copies(polya_context *ctx, polya_puzzle *puzzle, uint32_t least,
                                     uint32_t most)
{
    if (least > most)
        return FAIL(&ctx->why, POLYA_EINPUT, "a piece cannot be used from %u to %u times", least,
                    most);
    puzzle->copies = (copy_range){true, least, most};
    return POLYA_OK;
}

polya_status polya_puzzle_set_optional_mark(polya_context *ctx, polya_puzzle *puzzle,
                                            const char *mark)
{
    uint32_t code = 0;
    const size_t length = mark[0] ? text_character(&code, mark) : 0;
    if (length == 0 || mark[length] || !figure_is_mark(code))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    OPTIONAL_SETTING " must be one character that draws a cell, such as ?, and not "
                                     "'%.40s'",
                    mark);
    puzzle->optional_mark = code;
    return POLYA_OK;
}

polya_status polya_puzzle_set_holes(polya_context *ctx, polya_puzzle *puzzle, uint32_t least,
                                    uint32_t most)
{
    if (least > most)
        return FAIL(&ctx->why, POLYA_EINPUT, "there cannot be from %u to %u holes", least, most);
    if (puzzle->cell_count == 0)
        return FAIL(&ctx->why, POLYA_EINPUT, "add the figure before its number of holes");
    const bool has_optional = puzzle->optional_mark != 0 || puzzle_has_optional_cell(puzzle);
    for (uint32_t i = 0; !has_optional && most > 0 && i < puzzle->cell_count; i++)
        puzzle->cells[i].is_optional = puzzle->cells[i].fixed_piece == 0;
    puzzle->least_holes = (uint32_t)smaller(least, POLYA_ANY_NUMBER);
    puzzle->most_holes = (uint32_t)smaller(most, POLYA_ANY_NUMBER);
    return POLYA_OK;
}

static polya_status check_color(fault *why, uint32_t color)
{
    if (color == 0 || color > MAX_COLOR)
        return FAIL(why, POLYA_EINPUT, "a colour must be from 1 to %d, not %u", MAX_COLOR, color);
    return POLYA_OK;
}

polya_status polya_puzzle_color_cells(polya_context *ctx, polya_puzzle *puzzle,
                                      const int32_t *coordinates, uint32_t cell_count,
                                      uint32_t color)
{
    const polya_status status = check_color(&ctx->why, color);
    for (const int32_t *next = coordinates; status == POLYA_OK && cell_count-- > 0; next += 3) {
        const uint32_t place = puzzle_find_cell(puzzle, (cell){{next[0], next[1], next[2]}});
        if (place == puzzle->cell_count)
            return FAIL(&ctx->why, POLYA_EINPUT, "the figure has no cell %d,%d,%d to colour",
                        next[0], next[1], next[2]);
        puzzle->cells[place].color = (uint8_t)color;
    }
    return status;
}

polya_status polya_puzzle_allow_color(polya_context *ctx, polya_puzzle *puzzle,
                                      uint32_t piece_color, uint32_t cell_color)
{
    polya_status status = check_color(&ctx->why, piece_color);
    if (status == POLYA_OK)
        status = check_color(&ctx->why, cell_color);
    if (status == POLYA_OK)
        puzzle_allow_color(puzzle, piece_color, cell_color);
    return status;
}
