#include "orbit/image/swaps.h"

#include "base/array.h"
#include "base/forest.h"

#include <stdlib.h>

/* A level's permutations are the least of their cosets, so its first ones move the fewest points.
 */
enum { CHOICES_TRIED = 3 };

static bool is_involution(const uint16_t *images, uint32_t degree)
{
    for (uint32_t point = 0; point < degree; point++)
        if (images[images[point]] != point)
            return false;
    return true;
}

static bool commutes_with_level(const uint16_t *images, const chain_tables *tables, uint32_t depth)
{
    const coloring_level level = tables->levels[depth];
    for (uint32_t choice = 1; choice < level.size; choice++) {
        const uint16_t *other = chain_tables_element(tables, level.start + choice);
        for (uint32_t point = 0; point < tables->degree; point++)
            if (images[other[point]] != other[images[point]])
                return false;
    }
    return true;
}

/* `orbits` is a forest of the orbits of the levels from the swap's depth on. */
static bool list_pairs(swap *self, const uint16_t *images, uint32_t *orbits, uint32_t degree)
{
    uint16_t latest[POLYA_MAX_DEGREE];
    bool has_second[POLYA_MAX_DEGREE] = {false};
    for (uint32_t point = 0; point < degree; point++) {
        latest[forest_root(orbits, point)] = (uint16_t)point;
        has_second[forest_root(orbits, point)] |= images[point] < point;
        self->pair_count += images[point] > point;
    }
    swapped_pair *next = self->pairs = calloc(self->pair_count + 1, sizeof *self->pairs);
    for (uint32_t point = 0; next && point < degree; point++) {
        const uint32_t root = forest_root(orbits, point);
        if (images[point] > point)
            *next++ = (swapped_pair){(uint16_t)point, images[point],
                                     (uint16_t)smaller(root, forest_root(orbits, images[point])),
                                     latest[root], has_second[root]};
    }
    return next != NULL;
}

static void join_level(uint32_t *orbits, const chain_tables *tables, coloring_level level)
{
    for (uint32_t choice = 1; choice < level.size; choice++) {
        const uint16_t *images = chain_tables_element(tables, level.start + choice);
        for (uint32_t point = level.base; point < tables->degree; point++)
            forest_join(orbits, point, images[point]);
    }
}

bool swaps_find(swap_list *list, const chain_tables *tables)
{
    const size_t most = (size_t)tables->level_count * CHOICES_TRIED + 1;
    const uint16_t **waiting = calloc(most, sizeof *waiting);
    list->items = calloc(most, sizeof *list->items);
    bool has_memory = waiting && list->items;
    size_t count = 0;
    for (uint32_t depth = 0; has_memory && depth < tables->level_count; depth++) {
        const coloring_level level = tables->levels[depth];
        for (uint32_t choice = 1; choice < level.size && choice <= CHOICES_TRIED; choice++) {
            waiting[count] = chain_tables_element(tables, level.start + choice);
            count += is_involution(waiting[count], tables->degree);
        }
    }
    uint32_t orbits[POLYA_MAX_DEGREE];
    forest_start(orbits, tables->degree);
    for (uint32_t depth = tables->level_count; has_memory && count > 0; depth--) {
        for (size_t i = count; has_memory && i-- > 0;) {
            if (depth > 0 && commutes_with_level(waiting[i], tables, depth - 1))
                continue;
            swap *made = &list->items[list->count++];
            made->depth = depth;
            has_memory = list_pairs(made, waiting[i], orbits, tables->degree);
            waiting[i] = waiting[--count];
        }
        if (count > 0 && depth > 0)
            join_level(orbits, tables, tables->levels[depth - 1]);
    }
    free(waiting);
    return has_memory;
}

void swaps_clear(swap_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].pairs);
    free(list->items);
}

bool swap_raises(const swap *self, const uint16_t *colors)
{
    for (const swapped_pair *pair = self->pairs; pair < self->pairs + self->pair_count; pair++)
        if (colors[pair->first] != colors[pair->second])
            return colors[pair->first] < colors[pair->second];
    return false;
}

void swap_apply(const swap *self, uint16_t *colors)
{
    for (const swapped_pair *pair = self->pairs; pair < self->pairs + self->pair_count; pair++) {
        const uint16_t kept = colors[pair->first];
        colors[pair->first] = colors[pair->second];
        colors[pair->second] = kept;
    }
}

/* The earliest pair whose colours differ decides. So some pair that the swap surely raises must
 * stay before all that it may lower. */
bool swap_always_raises(const swap *self, const uint16_t *colors, const uint16_t *by)
{
    uint32_t raised = POLYA_MAX_DEGREE;
    uint32_t lowered = POLYA_MAX_DEGREE;
    for (const swapped_pair *pair = self->pairs; pair < self->pairs + self->pair_count; pair++) {
        const uint16_t first = colors[by[pair->first]];
        const uint16_t second = colors[by[pair->second]];
        if (first < second && !pair->may_cross)
            raised = (uint32_t)smaller(raised, pair->latest);
        else if (first != second)
            lowered = (uint32_t)smaller(lowered, pair->earliest);
        if (lowered <= pair->first && lowered <= raised)
            return false; /* No later pair stays before it. */
    }
    return raised < lowered;
}
