#include "polycube/symmetric/root_orbits.h"

#include "base/array.h"

static uint32_t steps_to_image(const acting_group *under, uint32_t g, lattice_vector from,
                               lattice_vector of)
{
    return (uint32_t)lattice_distance(under->lattice, from,
                                      cell_mapped(under->lattice, of, &under->maps[g]));
}

static uint32_t word_of_image(const acting_group *under, uint32_t g, lattice_vector of)
{
    return lattice_word(under->lattice, cell_mapped(under->lattice, of, &under->maps[g]));
}

orbit orbit_of(const acting_group *under, lattice_vector member)
{
    orbit found = {.name = word_of_image(under, 0, member), .displacement = UINT8_MAX};
    uint32_t coinciding = 0;
    for (uint32_t g = 1; g < under->order; g++) {
        const uint32_t steps = steps_to_image(under, g, member, member);
        found.name = (uint32_t)smaller(found.name, word_of_image(under, g, member));
        found.displacement = (uint32_t)smaller(found.displacement, steps);
        coinciding += steps == 0;
    }
    found.size = under->order / (coinciding + 1);
    found.rank = found.displacement +
                 (under->is_guided && under->order > 2 ? rank_by_size(coinciding) : SHORT_RANK);
    return found;
}

/* A shape spans the way from any cell to any image. That is at least twice as long as a coordinate
 * that cannot slide is far from the centre, which lies within 1 of the origin. */
point_box root_box(const acting_group *under, uint32_t most_cells)
{
    const int reach = (int)most_cells / 2 + 3;
    point_box box = point_box_between(under->lattice->axes, -reach, reach);
    placement_stop_sliding(&box, under->whole, under->placed);
    return box;
}

/* Most points fail this at once. */
static bool is_least_of_small_orbit(const acting_group *under, lattice_vector point,
                                    uint32_t most_cells)
{
    for (uint32_t g = 1; g < under->order; g++)
        if (steps_to_image(under, g, point, point) >= most_cells ||
            word_of_image(under, g, point) < lattice_word(under->lattice, point))
            return false;
    return true;
}

/* The steps to the nearest image under an element that lies outside one of these subgroups. */
static uint32_t gap_outside(const root_orbit *root, lattice_vector from, uint32_t subgroups)
{
    uint64_t gap = UINT8_MAX;
    for (uint32_t g = 1; g < root->under->order; g++)
        if (subgroups & ~root->under->within[g])
            gap = smaller(gap, steps_to_image(root->under, g, from, root->cell));
    return (uint32_t)gap;
}

static void find_gaps(root_orbit *root)
{
    const acting_group *under = root->under;
    root->apart = under->within[0];
    for (uint32_t g = 1; g < under->order; g++)
        if (steps_to_image(under, g, root->cell, root->cell) <= 1)
            root->apart &= under->within[g];
    if (root->apart == 0)
        return;
    for (uint32_t rest = root->apart; rest; rest &= rest - 1)
        root->widest_gap =
            (uint32_t)larger(root->widest_gap, gap_outside(root, root->cell, rest & -rest));
    const uint32_t gap = gap_outside(root, root->cell, root->apart);
    root->gap_word = gap << GAP_SHIFT;
    for (uint32_t face = 0; face < under->lattice->face_count; face++)
        if (gap_outside(root, vector_plus(root->cell, 1, under->lattice->faces[face]),
                        root->apart) < gap)
            root->gap_word |= 1U << TOWARDS_SHIFT << face;
}

/* A shape whose least displacement is d holds a path from a cell to an image of it, and so d full
 * orbits. It also needs those that bridge each gap; see of_nearest_sites() in joining.h. */
bool root_orbit_at(root_orbit *found, const acting_group *under, lattice_vector point,
                   uint32_t most_cells)
{
    if (!lattice_has_cell(under->lattice, point) ||
        !is_least_of_small_orbit(under, point, most_cells))
        return false;
    *found = (root_orbit){.under = under, .cell = point, .first = orbit_of(under, point)};
    const uint64_t stretch = larger(found->first.displacement, 1);
    if (stretch * found->first.size > most_cells)
        return false;
    find_gaps(found);
    const uint64_t between = larger(found->widest_gap, 1) - 1;
    const uint64_t orbits = 1 + smaller(between, (between + stretch) / 2);
    return !under->is_guided || orbits * found->first.size <= most_cells;
}
