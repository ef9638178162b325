#include "search/screen.h"

#include "base/array.h"
#include "pattern/validity.h"

#include <polya/search.h>

#include <stdlib.h>

/* Two empty lines can be swapped in any solution, and so can two digits that no clue has. */
static bool allows_a_swap(const clue_list *clues, box_shape box)
{
    uint8_t pattern[NINE_CELLS] = {0};
    for (uint32_t i = 0; i < clues->count; i++)
        pattern[clues->cells[i]] = 1;
    return clues->count + 1 < grid_side(box) || grid_swappable_lines(box, pattern, 0) ||
           grid_swappable_lines(box, pattern, 1);
}

static bool has_invalid_band(const polya_context *ctx, const clue_list *clues)
{
    uint32_t bands[6] = {0}; /* The stacks follow, transposed. */
    for (uint32_t i = 0; i < clues->count; i++) {
        const uint32_t row = clues->cells[i] / 9;
        const uint32_t column = clues->cells[i] % 9;
        bands[row / 3] |= 1U << (26 - row % 3 * 9 - column);
        bands[3 + column / 3] |= 1U << (26 - column % 3 * 9 - row);
    }
    for (size_t i = 0; i < LENGTH(bands); i++)
        if (bsearch(&bands[i], ctx->invalid_bands, ctx->invalid_band_count, sizeof *bands,
                    compare_uint32))
            return true;
    return false;
}

static polya_status find_invalid_bands(polya_context *ctx)
{
    invalid_bands found;
    const polya_status status = invalid_bands_find(&ctx->why, &found, false);
    if (status == POLYA_OK) {
        ctx->invalid_bands = found.all;
        ctx->invalid_band_count = found.count;
        found.all = NULL;
    }
    invalid_bands_clear(&found);
    return status;
}

polya_status screen_clues(polya_context *ctx, bool *is_hopeless, const clue_list *clues,
                          box_shape box)
{
    *is_hopeless = allows_a_swap(clues, box);
    if (*is_hopeless || grid_side(box) != MOST_SIDE)
        return POLYA_OK;
    const polya_status status = ctx->invalid_bands ? POLYA_OK : find_invalid_bands(ctx);
    if (status == POLYA_OK)
        *is_hopeless = has_invalid_band(ctx, clues);
    return status;
}

polya_status polya_search_screen(polya_context *ctx, bool *is_hopeless, const uint8_t *pattern,
                                 uint32_t box_rows, uint32_t box_columns)
{
    const box_shape box = {box_rows, box_columns};
    clue_list clues = {0};
    polya_status status = clue_list_check_box(&ctx->why, box);
    if (status == POLYA_OK)
        status = clue_list_read(&ctx->why, &clues, pattern, box);
    return status != POLYA_OK ? status : screen_clues(ctx, is_hopeless, &clues, box);
}
