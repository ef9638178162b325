/* A template is the cells of one digit, and a grid is a partition into templates. The symmetry
 * permutes those of a grid that it keeps, so that grid is an exact cover by bundles: orbits of
 * disjoint templates. Covers are counted with a memo on the free cells. */
#include "grid/fixed_grids.h"

#include "base/array.h"
#include "base/forest.h"
#include "base/hash_map.h"
#include "grid/cell_set.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 9, MOST_CELLS = 81, MOST_TEMPLATES = 46656, COMMUTERS = 8 };

struct grid_templates {
    grid_shape shape;
    uint32_t side, count;
    uint8_t cells[MOST_TEMPLATES][MOST_SIDE];
    cell_set sets[MOST_TEMPLATES];
};

static void add_templates(grid_templates *all, uint8_t *cells, uint32_t row, uint32_t columns,
                          uint32_t stacks)
{
    if (row == all->side) {
        for (uint32_t i = 0; i < all->side; i++)
            all->sets[all->count] = cells_union(all->sets[all->count], cells_only(cells[i]));
        memcpy(all->cells[all->count++], cells, MOST_SIDE);
        return;
    }
    stacks = row % all->shape.rows.lines_per_block == 0 ? 0 : stacks;
    for (uint32_t column = 0; column < all->side; column++) {
        const uint32_t stack = column / all->shape.columns.lines_per_block;
        cells[row] = (uint8_t)(row * all->side + column);
        if (!(columns >> column & 1) && !(stacks >> stack & 1))
            add_templates(all, cells, row + 1, columns | 1U << column, stacks | 1U << stack);
    }
}

grid_templates *grid_templates_new(grid_shape shape)
{
    grid_templates *all = calloc(1, sizeof *all);
    if (all) {
        all->shape = shape;
        all->side = line_count(shape.rows);
        add_templates(all, (uint8_t[MOST_SIDE]){0}, 0, 0, 0);
    }
    return all;
}

/* `ways` counts the bundles with these cells. */
typedef struct {
    cell_set cells;
    uint64_t ways;
} bundle;

typedef struct {
    hash_map places; /* From cells to their bundle's place in `lists`, plus one. */
    hash_map memo;   /* From free cells to their number of covers. */
    uint32_t count;
    bool is_out_of_memory;
    uint32_t parents[MOST_TEMPLATES], weights[MOST_TEMPLATES];
    bundle
        lists[MOST_SIDE * MOST_TEMPLATES]; /* All bundles, and then those that fit at each depth. */
} counter;

static void add_bundle(counter *self, cell_set cells)
{
    uint64_t *place = hash_map_at(&self->places, &cells, sizeof cells);
    self->is_out_of_memory |= !place;
    if (place && *place == 0) {
        self->lists[self->count] = (bundle){cells, 0};
        *place = ++self->count;
    }
    if (place)
        self->lists[*place - 1].ways++;
}

/* A bundle is taken from the template that holds its least cell, which is in the first row. */
static void find_bundles(counter *self, const grid_templates *all, const grid_symmetry *by)
{
    /* An orbit of disjoint templates has at most `side`. */
    cell_set images[MOST_SIDE][MOST_CELLS];
    for (uint32_t start = 0; start < all->side * all->side; start++)
        for (uint32_t power = 0, cell = start; power < all->side; power++)
            images[power][start] = cells_only(cell = symmetry_image(by, all->side, cell));
    for (uint32_t i = 0; i < all->count; i++) {
        cell_set barred =
            cells_union(all->sets[i], (cell_set){(UINT64_C(1) << all->cells[i][0]) - 1, 0});
        cell_set covered = all->sets[i];
        for (uint32_t power = 0; power < all->side; power++) {
            cell_set image = {0, 0};
            for (uint32_t row = 0; row < all->side; row++)
                image = cells_union(image, images[power][all->cells[i][row]]);
            if (cells_are_equal(image, all->sets[i]))
                add_bundle(self, covered);
            if (cells_meet(image, barred))
                break;
            covered = cells_union(covered, image);
            barred = cells_union(barred, image);
        }
    }
}

/* `list` holds the bundles that fit `before`, of which `taken` is now covered. */
static uint64_t count_covers(counter *self, const bundle *list, bundle *list_end, cell_set before,
                             cell_set taken)
{
    const cell_set open = cells_without(before, taken);
    if (cells_are_equal(open, (cell_set){0, 0}))
        return 1;
    const uint64_t *known = hash_map_find(&self->memo, &open, sizeof open);
    if (known)
        return *known;
    bundle *end = list_end;
    for (const bundle *at = list; at < list_end; at++) {
        *end = *at;
        end += !cells_meet(at->cells, taken);
    }
    const cell_set first = cells_least(open);
    uint64_t covers = 0;
    for (const bundle *at = list_end; at < end; at++)
        if (cells_meet(at->cells, first))
            covers += at->ways * count_covers(self, list_end, end, open, at->cells);
    uint64_t *stored = hash_map_at(&self->memo, &open, sizeof open);
    self->is_out_of_memory |= !stored;
    return stored ? *stored = covers : 0;
}

/* Some permutation of the lines that commutes with `images`, as the seed decides. */
static void find_commuter(uint8_t *found, line_structure lines, const uint8_t *images,
                          uint64_t seed)
{
    for (bool commutes = false; !commutes;) {
        seed = seed * UINT64_C(6364136223846793005) + 1;
        line_permutation(found, lines, seed >> 24);
        commutes = true;
        for (uint32_t line = 0; line < line_count(lines); line++)
            commutes &= found[images[line]] == images[found[line]];
    }
}

/* Symmetries that commute with `by` permute its bundles, and any few of them serve. */
static void join_equivalent_bundles(counter *self, const grid_templates *all,
                                    const grid_symmetry *by)
{
    const grid_symmetry square = symmetry_product(by, by);
    const grid_symmetry *kept = by->transposes ? &square : by;
    forest_start(self->parents, self->count);
    for (uint64_t i = 1; i <= COMMUTERS; i++) {
        grid_symmetry commuter = {.transposes = false};
        find_commuter(commuter.rows, all->shape.rows, kept->rows, i);
        find_commuter(commuter.columns, all->shape.columns, kept->columns,
                      by->transposes ? i : COMMUTERS + i);
        cell_set images[MOST_CELLS];
        for (uint32_t cell = 0; cell < all->side * all->side; cell++)
            images[cell] = cells_only(symmetry_image(&commuter, all->side, cell));
        for (uint32_t j = 0; j < self->count; j++) {
            const cell_set image = cells_image(self->lists[j].cells, images);
            const uint64_t *place = hash_map_find(&self->places, &image, sizeof image);
            forest_join(self->parents, j, (uint32_t)*place - 1);
        }
    }
}

/* Summing each bundle's cells over the covers that hold it counts every cover once for each cell.
 */
static uint64_t weigh_covers(counter *self, uint32_t cell_count)
{
    for (uint32_t i = 0; i < self->count; i++) {
        self->weights[i] = 0;
        self->weights[forest_root(self->parents, i)] +=
            (uint32_t)self->lists[i].ways * cells_count(self->lists[i].cells);
    }
    uint64_t sum = 0;
    for (uint32_t i = 0; i < self->count; i++)
        if (self->weights[i] > 0)
            sum += self->weights[i] * count_covers(self, self->lists, self->lists + self->count,
                                                   cells_below(cell_count), self->lists[i].cells);
    return sum;
}

polya_status fixed_grids_count(polya_context *ctx, uint64_t *count, const grid_templates *all,
                               const grid_symmetry *by)
{
    counter *self = malloc(sizeof *self);
    if (!self)
        return OUT_OF_MEMORY(&ctx->why);
    self->places = self->memo = (hash_map){.value_size = sizeof(uint64_t)};
    self->count = 0;
    self->is_out_of_memory = false;
    find_bundles(self, all, by);
    uint64_t weighted = 0;
    if (self->count > 0 && !self->is_out_of_memory) {
        join_equivalent_bundles(self, all, by);
        weighted = weigh_covers(self, shape_cells(all->shape));
    }
    const bool is_out_of_memory = self->is_out_of_memory;
    hash_map_clear(&self->places);
    hash_map_clear(&self->memo);
    free(self);
    *count = weighted / shape_cells(all->shape);
    if (is_out_of_memory)
        return OUT_OF_MEMORY(&ctx->why);
    return weighted % shape_cells(all->shape)
               ? FAIL(&ctx->why, POLYA_ECHECK, "a count of fixed grids does not divide exactly")
               : context_check_canceled(ctx);
}
