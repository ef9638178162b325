#include "soma/census_roots.h"

#include "base/array.h"

#include <string.h>

/* A piece's places in the kernel's grid, in order. One of three cells repeats the first. */
typedef struct {
    uint16_t places[4];
} placed_piece;

typedef struct {
    orientation by;
    cell shift;
} motion;

static placed_piece place(const soma_pose *pose, cell at, motion moved)
{
    const size_t size = cell_compare(pose->cells[3], pose->cells[0]) == 0 ? 3 : 4;
    placed_piece placed;
    for (size_t i = 0; i < size; i++)
        placed.places[i] =
            (uint16_t)(SOMA_ORIGIN +
                       soma_offset(cell_sum(cell_turned(cell_sum(pose->cells[i], at), moved.by),
                                            moved.shift)));
    qsort(placed.places, size, sizeof(uint16_t), compare_uint16);
    placed.places[3] = size == 3 ? placed.places[0] : placed.places[3];
    return placed;
}

static int compare_placed(placed_piece a, placed_piece b)
{
    for (size_t i = 0; i < 4; i++)
        if (a.places[i] != b.places[i])
            return a.places[i] - b.places[i];
    return 0;
}

/* The first piece, and the motions that keep it, with the identity first. */
typedef struct {
    soma_pose pose;
    motion symmetries[ORIENTATION_COUNT];
    size_t symmetry_count;
} anchor;

static void find_symmetries(anchor *first)
{
    const cell origin = {{0}};
    const placed_piece own = place(&first->pose, origin, (motion){orientation_number(0), origin});
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        for (size_t i = 0; i < 4; i++) {
            const motion moved = {orientation_number(number), first->pose.cells[i]};
            if (compare_placed(place(&first->pose, origin, moved), own) == 0) {
                first->symmetries[first->symmetry_count++] = moved;
                break;
            }
        }
    }
}

/* Whether the piece touches the first and does not overlap it. It counts from its least cell only.
 */
static bool is_attached(const anchor *first, const soma_pose *pose, cell at)
{
    int nearest = INT32_MAX;
    for (size_t i = 0; i < 4; i++) {
        if (cell_compare(pose->cells[i], pose->cells[0]) < 0)
            return false;
        for (size_t j = 0; j < 4; j++) {
            const int distance = cell_distance(cell_sum(pose->cells[i], at), first->pose.cells[j]);
            nearest = distance < nearest ? distance : nearest;
        }
    }
    return nearest == 1;
}

static bool append(root_list *roots, soma_root root)
{
    soma_root *items = array_reserve(roots->items, &roots->capacity, roots->count + 1, sizeof root);
    if (items) {
        roots->items = items;
        items[roots->count++] = root;
    }
    return items != NULL;
}

static bool add_if_least(root_list *roots, soma_root root, const anchor *first,
                         const soma_pose *pose, cell at)
{
    const bool is_chiral = SOMA_MIRROR_PAIR >> root.pieces[1] & 1;
    const bool may_reflect = root.set == root.mirror_set && !is_chiral;
    const placed_piece own = place(pose, at, first->symmetries[0]);
    uint32_t used = 1;
    uint32_t keeping = 1;
    root.may_be_symmetric = is_chiral;
    for (const motion *next = first->symmetries + 1;
         next < first->symmetries + first->symmetry_count; next++) {
        const int order = compare_placed(place(pose, at, *next), own);
        root.may_be_symmetric |= order == 0;
        if (orientation_reflects(next->by) && !may_reflect)
            continue;
        if (order < 0)
            return true;
        used++;
        keeping += order == 0;
    }
    root.weight *= used / keeping;
    memcpy(root.cells[1], own.places, sizeof own.places);
    return append(roots, root);
}

bool census_add_roots(root_list *roots, soma_root model, const char *order)
{
    enum { REACH = 6, SIDE = 2 * REACH + 1 };
    soma_pose poses[SOMA_MAX_MOVES];
    model.pieces[0] = (uint8_t)__builtin_ctz(model.set);
    model.weight =
        soma_poses(poses, order[model.pieces[0]]) / soma_set_cells(1U << model.pieces[0], order);
    anchor first = {.pose = poses[0]};
    find_symmetries(&first);
    memcpy(model.cells[0], place(&first.pose, (cell){{0}}, first.symmetries[0]).places,
           sizeof model.cells[0]);
    model.may_be_symmetric = true;
    bool has_memory = model.set != 1U << model.pieces[0] || append(roots, model);
    for (uint32_t rest = model.set & (model.set - 1U); has_memory && rest; rest &= rest - 1) {
        model.pieces[1] = (uint8_t)__builtin_ctz(rest);
        const uint32_t count = soma_poses(poses, order[model.pieces[1]]);
        for (uint32_t i = 0; has_memory && i < count * SIDE * SIDE * SIDE; i++) {
            const int spot = (int)(i / count);
            const cell at = {
                {spot % SIDE - REACH, spot / SIDE % SIDE - REACH, spot / SIDE / SIDE - REACH}};
            if (is_attached(&first, &poses[i % count], at))
                has_memory = add_if_least(roots, model, &first, &poses[i % count], at);
        }
    }
    return has_memory;
}
