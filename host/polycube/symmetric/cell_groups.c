#include "polycube/symmetric/cell_groups.h"

#include <assert.h>
#include <string.h>

_Static_assert((int)MOST_ORDER == MOST_SUBGROUP_ORDER && (int)MOST_ORBIT_FACES == MOST_CELL_FACES,
               "the kernel takes every placement");

acting_group acting_group_of(const point_group *whole, const placement *placed, bool is_guided)
{
    const subgroup *turns = &placed->turns;
    acting_group made = {.whole = whole,
                         .lattice = &whole->lattice,
                         .placed = placed,
                         .is_guided = is_guided || turns->order == 2,
                         .order = turns->order};
    subgroup maximal[MOST_SUBGROUPS];
    const uint32_t count = subgroups_maximal(maximal, whole, turns);
    assert((1U << count) - 1 <= APART_MASK);
    for (uint32_t g = 0; g < made.order; g++) {
        made.maps[g] = placement_map(whole, placed, g);
        for (uint32_t i = 0; i < count; i++)
            made.within[g] |= (uint32_t)subgroup_has(&maximal[i], turns->turns[g]) << i;
    }
    return made;
}

void cell_groups_prepare(invariant_tables *tables, const cell_lattice *in)
{
    tables->is_centered = in->family == POLYA_LATTICE_BCC;
    tables->face_count = in->face_count;
    for (uint32_t face = 0; face < in->face_count; face++) {
        const uint32_t sites = (1U | 1U << SHORT_SHIFT) << face;
        tables->faces[face] = vector_word(in->faces[face], 0, 0);
        if (lattice_has_cell(in, in->faces[face]))
            tables->faces_by_color[0] |= sites;
        if (lattice_has_cell(in, vector_plus(in->faces[0], 1, in->faces[face])))
            tables->faces_by_color[1] |= sites;
    }
}

/* A byte's complement is 255 less it. The bytes beyond the lattice's axes stay 0. */
static void set_coordinates(group_element *element, const cell_map *map, uint32_t axes)
{
    for (uint32_t axis = 0; axis < AXES_PER_WORD; axis++) {
        const bool is_flipped = axis < axes && map->turn.signs[axis] < 0;
        element->shifts[axis] = 8 * (axis < axes ? map->turn.axes[axis] : axis);
        element->flips[axis] = is_flipped ? 0xFF : 0;
        element->offsets[axis] = (uint32_t)(map->shift.at[axis] + is_flipped);
    }
}

static uint32_t heading_bit(const cell_lattice *in, lattice_vector along)
{
    uint32_t face = 0;
    while (memcmp(&in->faces[face], &along, sizeof along) != 0)
        face++;
    return in->family == POLYA_LATTICE_BCC ? face : 8 * (face / 2) + face % 2;
}

void cell_group_fill(cell_group *group, const acting_group *from)
{
    const cell_lattice *in = from->lattice;
    group->order = from->order;
    group->is_guided = from->is_guided;
    for (uint32_t g = 0; g < from->order; g++) {
        group_element *element = &group->elements[g];
        group->orbit_sizes[rank_by_size(g)] = from->order / (g + 1);
        element->within = from->within[g];
        set_coordinates(element, &from->maps[g], in->axes);
        for (uint32_t face = 0; face < in->face_count; face++) {
            const lattice_vector turned =
                vector_mapped(in->faces[face], &from->maps[g].turn, in->axes);
            element->face_images[face] = vector_word(turned, 0, 0);
            element->heading_bits[face] = heading_bit(in, turned);
        }
    }
}
