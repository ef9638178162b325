#include "search/screen.h"

#include "base/array.h"
#include "base/context.h"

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

static bool has_invalid_band(const invalid_bands *invalid, const clue_list *clues)
{
    uint32_t bands[6] = {0}; /* The stacks follow, transposed. */
    for (uint32_t i = 0; i < clues->count; i++) {
        const uint32_t row = clues->cells[i] / 9;
        const uint32_t column = clues->cells[i] % 9;
        bands[row / 3] |= 1U << (26 - row % 3 * 9 - column);
        bands[3 + column / 3] |= 1U << (26 - column % 3 * 9 - row);
    }
    for (size_t i = 0; i < LENGTH(bands); i++)
        if (bsearch(&bands[i], invalid->all, invalid->count, sizeof *bands, compare_uint32))
            return true;
    return false;
}

polya_status screen_clues(fault *why, bool *is_hopeless, polya_search_screen *screen,
                          const clue_list *clues, box_shape box)
{
    *is_hopeless = allows_a_swap(clues, box);
    if (*is_hopeless || grid_side(box) != MOST_SIDE)
        return POLYA_OK;
    const polya_status status =
        screen->invalid.all ? POLYA_OK : invalid_bands_find(why, &screen->invalid, false);
    if (status == POLYA_OK)
        *is_hopeless = has_invalid_band(&screen->invalid, clues);
    else
        invalid_bands_clear(&screen->invalid);
    return status;
}

polya_status polya_search_screen_new(polya_context *ctx, polya_search_screen **screen)
{
    *screen = calloc(1, sizeof **screen);
    return *screen ? POLYA_OK : OUT_OF_MEMORY(&ctx->why);
}

void polya_search_screen_free(polya_search_screen *screen)
{
    if (screen)
        invalid_bands_clear(&screen->invalid);
    free(screen);
}

polya_status polya_search_screen_test(polya_context *ctx, bool *is_hopeless,
                                      polya_search_screen *screen, const uint8_t *pattern,
                                      uint32_t box_rows, uint32_t box_columns)
{
    const box_shape box = {box_rows, box_columns};
    clue_list clues = {0};
    polya_status status = clue_list_check_box(&ctx->why, box);
    if (status == POLYA_OK)
        status = clue_list_read(&ctx->why, &clues, pattern, box);
    return status != POLYA_OK ? status : screen_clues(&ctx->why, is_hopeless, screen, &clues, box);
}
