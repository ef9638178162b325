#include "search/method.h"

#include "base/array.h"

#include <stdlib.h>

enum {
    /* On a 9x9 grid, a block of placements on all completions of a root costs so many fillings. */
    BLOCK_FILLINGS = 1 << 13,
    /* Listing a cross's roots costs so many, and with more clues they are too many. */
    LISTING_FILLINGS = 1 << 20,
    MOST_CROSS_CLUES = 7
};

/* Of the crosses that are worth a try, the one with the fewest blocks, if some has at most so many.
 * Clear it even if this fails. */
static polya_status find_best_cross(fault *why, cross_plan *best, const search_planner *self,
                                    const clue_list *clues, uint64_t most_blocks)
{
    const line_orders *all = self->tables.all;
    uint32_t most_clues = MOST_CLUES;
    for (uint32_t box = 0; box < all->side; box++)
        most_clues = (uint32_t)smaller(most_clues, cross_clues(clues, all->box, box));
    if (all->side == MOST_SIDE)
        most_clues = self->method == BY_CROSSES ? (uint32_t)larger(most_clues, MOST_CROSS_CLUES)
                                                : MOST_CROSS_CLUES;
    bool is_found = false;
    for (uint32_t box = 0; box < all->side && !(is_found && best->root_count == 0); box++) {
        if (cross_clues(clues, all->box, box) > most_clues)
            continue;
        cross_plan next;
        const polya_status status =
            cross_plan_make(why, &next, all, clues, box, most_blocks, self->is_other_split);
        cross_plan_clear(status == POLYA_OK ? best : &next);
        if (status == POLYA_ELIMIT)
            continue;
        if (status != POLYA_OK)
            return status;
        *best = next;
        is_found = true;
        most_blocks = best->root_count * cross_plan_blocks(best) - 1;
    }
    return is_found ? POLYA_OK : POLYA_ELIMIT;
}

static polya_status add_by_method(fault *why, search_planner *self, searched_pattern pattern)
{
    const box_shape box = self->tables.all->box;
    filling_plan fillings;
    fillings_plan(&fillings, pattern.clues, box, NULL, 0);
    const uint64_t cost = fillings.estimate / pattern.symmetries->count;
    const bool tries_crosses =
        self->method == BY_CROSSES ||
        (self->method == BY_CHEAPER && grid_side(box) == MOST_SIDE && cost > LISTING_FILLINGS);
    cross_plan crosses = {0};
    polya_status status = POLYA_ELIMIT;
    if (tries_crosses)
        status = find_best_cross(why, &crosses, self, pattern.clues,
                                 self->method == BY_CROSSES ? UINT64_MAX : cost / BLOCK_FILLINGS);
    if (status == POLYA_OK && crosses.root_count > 0)
        tables_add_crosses(&self->tables, pattern, &crosses);
    cross_plan_clear(&crosses);
    if (status != POLYA_ELIMIT)
        return status;
    if (self->method == BY_CROSSES)
        return FAIL(why, POLYA_ELIMIT,
                    "pattern %u has no cross with so few clues that its fillings can be listed; "
                    "choose fillings as " METHOD_SETTING,
                    pattern.number + 1);
    tables_add_fillings(&self->tables, pattern, &fillings);
    return POLYA_OK;
}

polya_status planner_add(polya_context *ctx, search_planner *self, uint32_t number, clue_list clues)
{
    const line_orders *all = self->tables.all;
    fault *why = &ctx->why;
    bool is_hopeless = false;
    polya_status status = screen_clues(ctx, &is_hopeless, &clues, all->box);
    if (status != POLYA_OK || is_hopeless)
        return status;
    clue_symmetries symmetries;
    status = clue_symmetries_find(&symmetries, all, &clues, false) ? POLYA_OK : OUT_OF_MEMORY(why);
    if (status == POLYA_OK) {
        fillings_order_clues(&clues, all, &symmetries, self->is_other_split);
        status = add_by_method(why, self, (searched_pattern){number, &clues, &symmetries});
    }
    free(symmetries.items);
    return status;
}
