#include "polycube/plan1/skeleton_roots.h"

#include "base/array.h"
#include "shape/lattice.h"

enum { COORDINATE_BITS = 4, TOUCHING_DISTANCE = 2 };

/* Sorted cells, packed, with least coordinates 0. Unused entries are 0. */
typedef struct {
    uint16_t cells[MAX_ROOT_CELLS];
    uint8_t size;
    uint8_t symmetries;
} form;

typedef struct {
    form *items;
    size_t count, capacity;
} form_list;

static int compare_forms(const void *left, const void *right)
{
    const form *a = left;
    const form *b = right;
    for (size_t i = 0; i < MAX_ROOT_CELLS; i++)
        if (a->cells[i] != b->cells[i])
            return a->cells[i] < b->cells[i] ? -1 : 1;
    return 0;
}

static void unpack(cell *cells, const form *from)
{
    const int mask = (1 << COORDINATE_BITS) - 1;
    for (size_t i = 0; i < from->size; i++)
        for (int axis = 0; axis < 3; axis++)
            cells[i].at[axis] = from->cells[i] >> axis * COORDINATE_BITS & mask;
}

static form turned_form(const cell *cells, uint8_t size, cell least, cell most, orientation by)
{
    form result = {.size = size, .symmetries = 1};
    for (size_t i = 0; i < size; i++) {
        int packed = 0;
        for (int axis = 0; axis < 3; axis++) {
            const int from = (unsigned char)by.axes[axis];
            const int at = cells[i].at[from];
            packed |= (by.signs[axis] > 0 ? at - least.at[from] : most.at[from] - at)
                      << axis * COORDINATE_BITS;
        }
        size_t place = i;
        for (; place > 0 && result.cells[place - 1] > packed; place--)
            result.cells[place] = result.cells[place - 1];
        result.cells[place] = (uint16_t)packed;
    }
    return result;
}

/* The least form among the orientations that sort the sides of the box. */
static form canonical_form(const cell *cells, uint8_t size)
{
    cell least = cells[0];
    cell most = cells[0];
    for (size_t i = 1; i < size; i++) {
        for (int axis = 0; axis < 3; axis++) {
            least.at[axis] =
                cells[i].at[axis] < least.at[axis] ? cells[i].at[axis] : least.at[axis];
            most.at[axis] = cells[i].at[axis] > most.at[axis] ? cells[i].at[axis] : most.at[axis];
        }
    }
    const cell sides = {
        {most.at[0] - least.at[0], most.at[1] - least.at[1], most.at[2] - least.at[2]}};
    form best = {0};
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        const orientation by = orientation_number(number);
        if (sides.at[by.axes[0]] < sides.at[by.axes[1]] ||
            sides.at[by.axes[1]] < sides.at[by.axes[2]])
            continue;
        const form next = turned_form(cells, size, least, most, by);
        const int order = best.size == 0 ? -1 : compare_forms(&next, &best);
        if (order < 0)
            best = next;
        if (order == 0)
            best.symmetries++;
    }
    return best;
}

static bool is_near_any(cell site, const cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (cell_distance(site, cells[i]) <= TOUCHING_DISTANCE)
            return true;
    return false;
}

static bool is_any(cell site, const cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (cell_distance(site, cells[i]) == 0)
            return true;
    return false;
}

static bool append(form_list *list, form next)
{
    form *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = next;
    return true;
}

static bool append_children(form_list *list, form parent)
{
    cell cells[MAX_ROOT_CELLS] = {0};
    unpack(cells, &parent);
    for (size_t anchor = 0; anchor < parent.size; anchor++) {
        for (int first = 0; first < 6; first++) {
            for (int second = first; second < 6; second++) {
                const cell site = cell_across(cell_across(cells[anchor], first), second);
                if (is_any(site, cells, parent.size) || is_near_any(site, cells, anchor))
                    continue;
                cells[parent.size] = site;
                if (!append(list, canonical_form(cells, parent.size + 1)))
                    return false;
            }
        }
    }
    return true;
}

static void sort_and_thin(form_list *list, size_t from)
{
    qsort(list->items + from, list->count - from, sizeof(form), compare_forms);
    size_t kept = from;
    for (size_t i = from; i < list->count; i++)
        if (i == from || compare_forms(&list->items[i], &list->items[kept - 1]) != 0)
            list->items[kept++] = list->items[i];
    list->count = kept;
}

/* Orders the cells so that each touches an earlier one, with the first at the origin. */
static skeleton_root root_of(const form *shape)
{
    cell cells[MAX_ROOT_CELLS] = {0};
    unpack(cells, shape);
    skeleton_root root = {.size = shape->size,
                          .copies = (uint8_t)(ORIENTATION_COUNT / shape->symmetries)};
    for (size_t placed = 1; placed < shape->size; placed++) {
        size_t next = placed;
        while (next + 1 < shape->size && !is_near_any(cells[next], cells, placed))
            next++;
        const cell chosen = cells[next];
        cells[next] = cells[placed];
        cells[placed] = chosen;
        for (int axis = 0; axis < 3; axis++)
            root.cells[placed][axis] = (int8_t)(chosen.at[axis] - cells[0].at[axis]);
    }
    return root;
}

skeleton_root *plan1_skeleton_roots_list(size_t *count, uint32_t max_size)
{
    form_list list = {0};
    bool has_memory =
        max_size == 0 || append(&list, (form){.size = 1, .symmetries = ORIENTATION_COUNT});
    size_t parent = 0;
    for (uint32_t size = 2; has_memory && size <= max_size; size++) {
        const size_t first_child = list.count;
        for (; has_memory && parent < first_child; parent++)
            has_memory = append_children(&list, list.items[parent]);
        sort_and_thin(&list, first_child);
    }

    skeleton_root *roots = has_memory ? calloc(list.count + 1, sizeof *roots) : NULL;
    for (size_t i = 0; roots && i < list.count; i++)
        roots[i] = root_of(&list.items[i]);
    *count = list.count;
    free(list.items);
    return roots;
}
