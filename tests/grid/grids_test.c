/* Time: 1 s */
#include "grid/fixed_grids.h"
#include "group/grid_classes.h"
#include "support/harness.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 6, CELLS = 36, GRIDS = 39168 };

typedef struct {
    size_t count;
    uint8_t grids[GRIDS][CELLS];
} grid_list;

/* All grids with boxes of 2x3 whose first row is in order. */
static void fill(grid_list *all, uint8_t *grid, unsigned cell)
{
    if (cell == CELLS) {
        REQUIRE(all->count < GRIDS);
        memcpy(all->grids[all->count++], grid, CELLS);
        return;
    }
    for (grid[cell] = 0; grid[cell] < SIDE; grid[cell]++) {
        bool fits = cell >= SIDE || grid[cell] == cell;
        for (unsigned other = 0; fits && other < cell; other++)
            fits = grid[other] != grid[cell] ||
                   (other / SIDE != cell / SIDE && other % SIDE != cell % SIDE &&
                    (other / 12 != cell / 12 || other % SIDE / 3 != cell % SIDE / 3));
        if (fits)
            fill(all, grid, cell + 1);
    }
}

static bool is_kept(const uint8_t *grid, const grid_symmetry *by)
{
    for (unsigned cell = SIDE; cell < CELLS; cell++)
        if (grid[symmetry_image(by, SIDE, cell)] != grid[symmetry_image(by, SIDE, grid[cell])])
            return false;
    return true;
}

static void fixed_grids_agree_with_brute_force(void)
{
    static grid_list all;
    fill(&all, (uint8_t[CELLS]){0}, 0);
    REQUIRE(all.count == GRIDS);
    const grid_shape shape = {{3, 2}, {2, 3}, false};
    grid_classes classes;
    REQUIRE_OK(grid_classes_find(&ctx->why, &classes, shape));
    grid_templates *templates = grid_templates_new(shape);
    for (size_t i = 1; i < classes.count; i++) {
        uint64_t count = 0;
        REQUIRE_OK(fixed_grids_count(ctx, &count, templates, &classes.items[i].member));
        for (size_t j = 0; j < GRIDS; j++)
            count -= is_kept(all.grids[j], &classes.items[i].member);
        CU_ASSERT_EQUAL(count, 0);
    }
    free(templates);
    free(classes.items);
}

static void classes_add_up_to_the_group(void)
{
    for (uint32_t shapes = 0; shapes < 5 * 5 * 3; shapes++) {
        const line_structure rows = {1 + shapes % 5, 1 + shapes / 5 % 5};
        const line_structure columns = {1 + shapes / 25, 2};
        const bool is_square = shapes < 25 && rows.blocks * rows.lines_per_block <= 12;
        const grid_shape shape = {rows, is_square ? rows : columns, is_square};
        grid_classes classes;
        REQUIRE_OK(grid_classes_find(&ctx->why, &classes, shape));
        uint64_t sum = 0;
        for (size_t i = 0; i < classes.count; i++)
            sum += classes.items[i].size;
        CU_ASSERT_EQUAL(sum, line_group_order(rows) * line_group_order(shape.columns) << is_square);
        free(classes.items);
    }
}

SUITE(TEST(fixed_grids_agree_with_brute_force), TEST(classes_add_up_to_the_group));
