#include "polycube/lattice/point_group.h"

#include <stdlib.h>

/* Two bits for each axis, the first highest, and below those a bit for each sign. */
enum { TURN_CODES = 1 << 3 * MOST_CELL_AXES };

static uint32_t code_of(const axis_map *turn, uint32_t axes)
{
    uint32_t places = 0;
    uint32_t signs = 0;
    for (uint32_t axis = 0; axis < axes; axis++) {
        places = places << 2 | turn->axes[axis];
        signs |= (uint32_t)(turn->signs[axis] < 0) << axis;
    }
    return places << axes | signs;
}

/* Returns false unless the code names each axis once. */
static bool decode(axis_map *turn, uint32_t code, uint32_t axes)
{
    uint32_t named = 0;
    for (uint32_t axis = 0; axis < axes; axis++) {
        turn->axes[axis] = code >> (axes + 2 * (axes - 1 - axis)) & 3;
        turn->signs[axis] = code >> axis & 1 ? -1 : 1;
        named |= 1U << turn->axes[axis];
    }
    return named == (1U << axes) - 1;
}

/* The cells beside the origin span the lattice, and are of both its colours. */
bool cell_map_is_symmetry(const cell_lattice *of, const cell_map *map)
{
    bool keeps_cells = lattice_has_cell(of, map->shift);
    for (uint32_t face = 0; keeps_cells && face < of->face_count; face++)
        keeps_cells = lattice_has_cell(of, cell_mapped(of, of->faces[face], map)) ==
                      lattice_has_cell(of, of->faces[face]);
    return keeps_cells;
}

int turn_trace(const axis_map *turn, uint32_t axes)
{
    int trace = 0;
    for (uint32_t axis = 0; axis < axes; axis++)
        trace += turn->axes[axis] == axis ? turn->signs[axis] : 0;
    return trace;
}

bool turn_permutes_axes(const axis_map *turn, uint32_t axes)
{
    bool permutes = false;
    for (uint32_t axis = 0; axis < axes; axis++)
        permutes |= turn->axes[axis] != axis;
    return permutes;
}

/* By the determinant. Diamond is flat along (1, 1, 1, 1), so to negate that is no reflection. */
static bool reflects(const cell_lattice *in, const axis_map *turn)
{
    bool is_odd = in->family == POLYA_LATTICE_DIAMOND && turn->signs[0] < 0;
    for (uint32_t axis = 0; axis < in->axes; axis++) {
        is_odd ^= turn->signs[axis] < 0;
        for (uint32_t earlier = 0; earlier < axis; earlier++)
            is_odd ^= turn->axes[earlier] > turn->axes[axis];
    }
    return is_odd;
}

static void fill_products(point_group *group, const uint16_t *numbers)
{
    const uint32_t axes = group->lattice.axes;
    for (uint32_t a = 0; a < group->order; a++) {
        for (uint32_t b = 0; b < group->order; b++) {
            const axis_map *first = &group->maps[b].turn;
            axis_map both = group->maps[a].turn;
            for (uint32_t axis = 0; axis < axes; axis++) {
                both.signs[axis] = (int8_t)(both.signs[axis] * first->signs[both.axes[axis]]);
                both.axes[axis] = first->axes[both.axes[axis]];
            }
            group->products[a][b] = numbers[code_of(&both, axes)];
            if (group->products[a][b] == 0)
                group->inverses[a] = (uint16_t)b;
        }
    }
}

/* A symmetry takes the origin to a translate of itself or of its first neighbour. */
point_group *point_group_new(const cell_lattice *of)
{
    point_group *group = calloc(1, sizeof *group);
    if (!group)
        return NULL;
    group->lattice = *of;
    uint16_t numbers[TURN_CODES] = {0};
    for (uint32_t code = 0; code < 1U << 3 * of->axes; code++) {
        cell_map map = {0};
        if (!decode(&map.turn, code, of->axes))
            continue;
        if (!cell_map_is_symmetry(of, &map))
            map.shift = of->faces[0];
        if (!cell_map_is_symmetry(of, &map))
            continue;
        numbers[code] = (uint16_t)group->order;
        group->reflects[group->order] = reflects(of, &map.turn);
        group->maps[group->order++] = map;
    }
    fill_products(group, numbers);
    return group;
}

uint32_t point_group_find(const point_group *in, const axis_map *turn)
{
    const uint32_t wanted = code_of(turn, in->lattice.axes);
    uint32_t number = 0;
    while (number < in->order && code_of(&in->maps[number].turn, in->lattice.axes) != wanted)
        number++;
    return number;
}
