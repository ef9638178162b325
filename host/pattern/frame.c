#include "pattern/frame.h"

#include "base/array.h"

#include "pattern/pattern_form.h"

#include <string.h>

/* A ranking is the set of the columns' orders that it allows. */
static void fill_refined(pattern_frame *frame)
{
    const line_structure columns = {1, frame->stack_columns};
    const uint32_t order_count = (uint32_t)line_group_order(columns);
    uint32_t moved[PATTERN_ORDERS][1 << PATTERN_BLOCKS] = {{0}};
    for (uint32_t order = 0; order < order_count; order++) {
        uint8_t images[MAX_LINES];
        line_permutation(images, columns, order);
        for (uint32_t bits = 1; bits < 1U << frame->stack_columns; bits++)
            moved[order][bits] = moved[order][bits & (bits - 1)] | 1U << images[lowest(bits)];
    }
    uint32_t rankings[PATTERN_TIES] = {(1U << order_count) - 1};
    for (uint32_t i = 0, count = 1; i < count << frame->stack_columns; i++) {
        const uint32_t bits = i % (1U << frame->stack_columns);
        uint32_t least = UINT32_MAX;
        uint32_t orders = 0;
        for (uint32_t rest = rankings[i >> frame->stack_columns]; rest; rest &= rest - 1) {
            const uint32_t image = moved[lowest(rest)][bits];
            orders = image < least    ? rest & -rest
                     : image == least ? orders | (rest & -rest)
                                      : orders;
            least = image < least ? image : least;
        }
        uint32_t finer = 0;
        while (finer < count && rankings[finer] != orders)
            finer++;
        rankings[finer] = orders;
        count += finer == count;
        frame->refined[i >> frame->stack_columns][bits] = (uint16_t)(finer << 4 | least);
    }
}

static bool fits(line_structure lines)
{
    return lines.blocks - 1 < PATTERN_BLOCKS && lines.lines_per_block - 1 < PATTERN_BLOCKS &&
           line_count(lines) <= PATTERN_LINES;
}

polya_status frame_make(fault *why, pattern_frame *frame, grid_shape shape)
{
    if (!fits(shape.rows) || !fits(shape.columns))
        return FAIL(why, POLYA_ELIMIT,
                    "lists, canonical forms and symmetries are for grids of up to %dx%d, with 1 to "
                    "%d bands, rows a band, "
                    "stacks and columns a stack",
                    PATTERN_LINES, PATTERN_LINES, PATTERN_BLOCKS);
    const line_structure stacks = {shape.columns.blocks, 1};
    *frame = (pattern_frame){.height = line_count(shape.rows),
                             .width = line_count(shape.columns),
                             .band_rows = shape.rows.lines_per_block,
                             .stacks = stacks.blocks,
                             .stack_columns = shape.columns.lines_per_block,
                             .transposes = shape.transposes,
                             .order_count = (uint32_t)line_group_order(stacks)};
    for (uint32_t order = 0; order < frame->order_count; order++) {
        uint8_t images[MAX_LINES];
        line_permutation(images, stacks, order);
        for (uint32_t stack = 0; stack < stacks.blocks; stack++)
            frame->shifts[order][stack] =
                (uint8_t)((stacks.blocks - 1 - images[stack]) * frame->stack_columns);
    }
    for (uint32_t row = 0; row < frame->height; row++)
        frame->bands[row] =
            (uint16_t)(((1U << frame->band_rows) - 1) << (row - row % frame->band_rows));
    fill_refined(frame);
    return shape_check_boxes(why, shape);
}

void frame_fill_least_rows(pattern_frame *frame)
{
    for (uint32_t row = 0; row < 1U << frame->width; row++) {
        uint64_t least = row;
        for (uint32_t order = 0; order < frame->order_count; order++)
            least = smaller(least, least_row(frame, order, row, &(uint32_t){0}));
        frame->least_alone[row] = (uint16_t)least;
    }
}

grid_shape shape_of_numbers(const uint32_t grid[4], bool may_transpose)
{
    const grid_shape plain = {{grid[0], grid[1]}, {grid[2], grid[3]}, false};
    return (grid_shape){plain.rows, plain.columns,
                        may_transpose && line_structures_match(plain.rows, plain.columns)};
}

void frame_write_cells(uint8_t *cells, const pattern_frame *frame, const uint16_t *rows)
{
    const uint32_t width = frame->width;
    for (uint32_t row = 0; row < frame->height; row++)
        for (uint32_t shift = width, bits = rows[row]; shift-- > 0;)
            *cells++ = bits >> shift & 1;
}

polya_status polya_pattern_canonicalize(polya_context *ctx, uint8_t *least, const uint8_t *pattern,
                                        const uint32_t grid[4], bool may_transpose)
{
    pattern_frame frame;
    const polya_status status =
        frame_make(&ctx->why, &frame, shape_of_numbers(grid, may_transpose));
    if (status != POLYA_OK)
        return status;
    uint16_t rows[PATTERN_LINES] = {0};
    for (uint32_t row = 0; row < frame.height; row++)
        for (uint32_t column = 0; column < frame.width; column++)
            rows[row] = (uint16_t)(rows[row] << 1 | (*pattern++ != 0));
    uint16_t best[PATTERN_LINES];
    memcpy(best, rows, sizeof best);
    has_lesser_image(&frame, rows, frame.height, best, true, &(int32_t){0});
    frame_write_cells(least, &frame, best);
    return POLYA_OK;
}
