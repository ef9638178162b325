#include "polycube/spanning/spanning_roots.h"

#include "base/array.h"
#include "base/tally.h"

#include <stdlib.h>
#include <string.h>

enum { COORDINATE_BITS = 5 }; /* No two cells of a root lie more than 10 apart. */

/* Seeks the least form over the orders of the cells by ascending score. A form has a column for
 * each axis, with the cells' coordinates as its signed digits. Columns start with 0, are positive,
 * and ascend, so no map of the axes changes the form. */
typedef struct {
    const spanning_root *of;
    uint32_t scores[MOST_ROOT_CELLS];
    uint32_t order[MOST_ROOT_CELLS];
    uint32_t least[MOST_ROOT_AXES];
    uint32_t orders_giving_least;
} form_search;

uint32_t spanning_root_neighbors(const spanning_root *of, uint32_t cell)
{
    uint32_t neighbors = 0;
    for (uint32_t i = 0; i < of->size; i++)
        neighbors |= (uint32_t)(of->distances[cell][i] == 2) << i;
    return neighbors;
}

static void try_order(form_search *search)
{
    const spanning_root *of = search->of;
    uint32_t form[MOST_ROOT_AXES] = {0};
    for (uint32_t axis = 0; axis < of->axes; axis++) {
        int column = 0;
        for (uint32_t i = 1; i < of->size; i++)
            column = column * (1 << COORDINATE_BITS) + of->cells[search->order[i]][axis] -
                     of->cells[search->order[0]][axis];
        form[axis] = (uint32_t)abs(column);
    }
    qsort(form, of->axes, sizeof *form, compare_uint32);
    uint32_t axis = 0;
    while (axis < of->axes && form[axis] == search->least[axis])
        axis++;
    if (axis == of->axes) {
        search->orders_giving_least++;
    } else if (search->orders_giving_least == 0 || form[axis] < search->least[axis]) {
        memcpy(search->least, form, sizeof form);
        search->orders_giving_least = 1;
    }
}

static void try_orders(form_search *search, uint32_t place, uint32_t left)
{
    if (left == 0)
        try_order(search);
    uint64_t lowest = UINT32_MAX;
    for (uint32_t rest = left; rest; rest &= rest - 1)
        lowest = smaller(lowest, search->scores[__builtin_ctz(rest)]);
    for (uint32_t rest = left; rest; rest &= rest - 1) {
        search->order[place] = (uint32_t)__builtin_ctz(rest);
        if (search->scores[search->order[place]] == lowest)
            try_orders(search, place + 1, left ^ (rest & -rest));
    }
}

/* Besides the orders of the cells, equal columns can be permuted. */
static uint32_t symmetries_of(const form_search *found)
{
    uint32_t symmetries = found->orders_giving_least;
    for (uint32_t axis = 1, run = 1; axis < found->of->axes; axis++) {
        run = found->least[axis] == found->least[axis - 1] ? run + 1 : 1;
        symmetries *= run;
    }
    return symmetries;
}

/* A skeleton with leaves is taken only from the parents that lack one with the top score. */
static bool is_newest_first(const form_search *search)
{
    const bool is_leaf = __builtin_popcount(spanning_root_neighbors(search->of, 0)) == 1;
    for (uint32_t i = 1; i < search->of->size; i++)
        if ((!is_leaf || search->scores[i] > search->scores[0]) &&
            __builtin_popcount(spanning_root_neighbors(search->of, i)) == 1)
            return false;
    return true;
}

/* The entries of `seen` are the roots. */
static bool add_if_new(spanning_root_list *roots, tally *seen, const spanning_root *shape)
{
    form_search search = {.of = shape};
    for (uint32_t i = 0; i < shape->size; i++)
        for (uint32_t j = 0; j < shape->size; j++)
            search.scores[i] += 1U << 3 * shape->distances[i][j] / 2;
    if (!is_newest_first(&search))
        return true;
    try_orders(&search, 0, (1U << shape->size) - 1);
    uint16_t key[1 + 2 * MOST_ROOT_AXES] = {(uint16_t)shape->size};
    memcpy(key + 1, search.least, sizeof search.least);
    if (!tally_at(seen, key, 1 + 2 * (size_t)shape->axes))
        return false;
    if (seen->count == roots->count)
        return true;
    spanning_root *items =
        array_reserve(roots->items, &roots->capacity, roots->count + 1, sizeof *items);
    if (!items)
        return false;
    roots->items = items;
    items[roots->count] = *shape;
    items[roots->count++].symmetries = symmetries_of(&search);
    return true;
}

/* Face 2i is along axis i, and 2i + 1 against it. Returns false if cell 0 comes to lie on another,
 * or to touch one before its bearer. */
static bool place_newest(spanning_root *child, uint32_t bearer, uint32_t first, uint32_t second)
{
    int8_t *cell = child->cells[0];
    memcpy(cell, child->cells[bearer], sizeof child->cells[0]);
    cell[first / 2] = (int8_t)(cell[first / 2] + (first % 2 ? -1 : 1));
    cell[second / 2] = (int8_t)(cell[second / 2] + (second % 2 ? -1 : 1));
    for (uint32_t i = 1; i < child->size; i++) {
        int distance = 0;
        for (uint32_t axis = 0; axis < child->axes; axis++)
            distance += abs(cell[axis] - child->cells[i][axis]);
        if (distance == 0 || (distance == 2 && i < bearer))
            return false;
        child->distances[0][i] = child->distances[i][0] = (uint8_t)distance;
    }
    return true;
}

/* New axes come in order, and are first crossed forwards. */
static bool add_children(spanning_root_list *roots, tally *seen, spanning_root parent,
                         uint32_t most_axes)
{
    spanning_root child = {.size = parent.size + 1};
    for (uint32_t i = 0; i < parent.size; i++) {
        memcpy(child.cells[i + 1], parent.cells[i], sizeof parent.cells[i]);
        memcpy(child.distances[i + 1] + 1, parent.distances[i], parent.size);
    }
    const uint32_t new_face = 2 * parent.axes;
    for (uint32_t first = 0; first <= new_face; first++) {
        const uint32_t last = first < new_face ? new_face : new_face + 2;
        for (uint32_t second = first; second <= last; second++) {
            child.axes = (uint32_t)larger(parent.axes, second / 2 + 1);
            for (uint32_t bearer = 1; child.axes <= most_axes && bearer < child.size; bearer++)
                if (place_newest(&child, bearer, first, second) && !add_if_new(roots, seen, &child))
                    return false;
        }
    }
    return true;
}

bool spanning_roots_list(spanning_root_list *roots, uint32_t size, uint32_t most_axes)
{
    tally seen = {0};
    bool has_memory = add_if_new(roots, &seen, &(spanning_root){.size = 1});
    for (size_t i = 0; has_memory && i < roots->count && roots->items[i].size < size; i++)
        has_memory = add_children(roots, &seen, roots->items[i], most_axes);
    tally_clear(&seen);
    return has_memory;
}
