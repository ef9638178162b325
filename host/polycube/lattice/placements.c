#include "polycube/lattice/placements.h"

#include <assert.h>
#include <string.h>

static const lattice_vector ZERO = {{0}};

static bool are_equal(lattice_vector a, lattice_vector b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* Twice the side of a box that repeats along the axes. Diamond has no such box, but its shortest
 * translation along a threefold axis, (1, 1, 1, -3), is within this too. */
static int period_of(const cell_lattice *in)
{
    return in->family == POLYA_LATTICE_CUBIC ? 2 : 4;
}

/* How far a turn about the origin moves a point back. */
static lattice_vector moved_by(const point_group *in, uint32_t turn, lattice_vector point)
{
    return vector_plus(point, -1, vector_mapped(point, &in->maps[turn].turn, in->lattice.axes));
}

/* Returns false unless every turn about that point is a symmetry of the lattice. */
static bool place_about(placement *made, const point_group *in, lattice_vector twice_center)
{
    for (uint32_t i = 0; i < made->turns.order; i++) {
        made->shifts[i] = moved_by(in, made->turns.turns[i], twice_center);
        for (uint32_t axis = 0; axis < in->lattice.axes; axis++) {
            if (made->shifts[i].at[axis] % 2 != 0)
                return false;
            made->shifts[i].at[axis] /= 2;
        }
        const cell_map map = placement_map(in, made, i);
        if (!cell_map_is_symmetry(&in->lattice, &map))
            return false;
    }
    return true;
}

static bool is_kept(const point_group *in, const subgroup *by, lattice_vector vector)
{
    for (uint32_t i = 1; i < by->order; i++)
        if (!are_equal(moved_by(in, by->turns[i], vector), ZERO))
            return false;
    return true;
}

/* Whether a translation takes the one centre to a point that serves as the other. */
static bool are_translates(const point_group *in, const subgroup *of, lattice_vector twice_one,
                           lattice_vector twice_other)
{
    const int reach = period_of(&in->lattice);
    const point_box box = point_box_between(in->lattice.axes, -reach, reach);
    const lattice_vector apart = vector_plus(twice_one, -1, twice_other);
    lattice_vector by = box.least;
    do {
        if (lattice_has_translation(&in->lattice, by) && is_kept(in, of, vector_plus(apart, 2, by)))
            return true;
    } while (point_box_next(&box, &by));
    return false;
}

typedef struct {
    lattice_vector twice[MOST_PLACEMENTS];
    uint32_t count;
} center_list;

static uint32_t find_center(const center_list *among, const point_group *in, const subgroup *of,
                            lattice_vector twice_center)
{
    uint32_t i = 0;
    while (i < among->count && !are_translates(in, of, among->twice[i], twice_center))
        i++;
    return i;
}

/* The symmetries of a shape keep the centre of its bounding box, whose double is a whole point. */
static center_list list_centers(const point_group *in, const subgroup *of)
{
    const int half = period_of(&in->lattice) / 2;
    const point_box box = point_box_between(in->lattice.axes, -half, half - 1);
    center_list found = {.count = 0};
    placement tried = {.turns = *of};
    lattice_vector twice = box.least;
    do {
        if (place_about(&tried, in, twice) && find_center(&found, in, of, twice) == found.count) {
            assert(found.count < MOST_PLACEMENTS);
            found.twice[found.count++] = twice;
        }
    } while (point_box_next(&box, &twice));
    return found;
}

/* The set of the centres to which turns that keep the subgroup take this one. */
static uint32_t copies_of(const center_list *centers, const point_group *in, const subgroup *of,
                          uint32_t index)
{
    lattice_vector images[MOST_TURNS];
    uint32_t image_count = 0;
    uint32_t copies = 0;
    for (uint32_t by = 0; by < in->order; by++) {
        const cell_map *map = &in->maps[by];
        images[image_count] =
            vector_plus(cell_mapped(&in->lattice, centers->twice[index], map), 1, map->shift);
        uint32_t first = 0;
        while (!are_equal(images[first], images[image_count]))
            first++;
        if (first < image_count || !subgroup_maps_into(in, of, by, of))
            continue;
        const uint32_t copy = find_center(centers, in, of, images[image_count++]);
        assert(copy < centers->count);
        copies |= 1U << copy;
    }
    return copies;
}

uint32_t placements_list(placement found[MOST_PLACEMENTS], const point_group *in,
                         const subgroup *of)
{
    const center_list centers = list_centers(in, of);
    uint32_t count = 0;
    for (uint32_t left = (1U << centers.count) - 1; left != 0; count++) {
        const uint32_t first = (uint32_t)__builtin_ctz(left);
        const uint32_t copies = copies_of(&centers, in, of, first);
        found[count] = (placement){.turns = *of, .copies = (uint32_t)__builtin_popcount(copies)};
        place_about(&found[count], in, centers.twice[first]);
        left &= ~copies;
    }
    return count;
}

/* subgroup_of_powers() lists them in ascending order. */
placement placement_of_powers(const point_group *in, const cell_map *generator, uint32_t copies)
{
    placement made = {.turns = subgroup_of_powers(in, point_group_find(in, &generator->turn)),
                      .copies = copies};
    for (uint32_t power = 1; power < made.turns.order; power++)
        made.shifts[power] = cell_mapped(&in->lattice, made.shifts[power - 1], generator);
    return made;
}

bool placement_is_cell_mirror(const point_group *in, const placement *of)
{
    const uint32_t axes = in->lattice.axes;
    if (of->turns.order != 2 ||
        turn_trace(&in->maps[of->turns.turns[1]].turn, axes) != (int)axes - 2)
        return false;
    const point_box near = point_box_between(axes, -2, 2);
    lattice_vector point = near.least;
    do {
        if (lattice_has_cell(&in->lattice, point) &&
            are_equal(moved_by(in, of->turns.turns[1], point), of->shifts[1]))
            return true;
    } while (point_box_next(&near, &point));
    return false;
}

/* As in Hermite's normal form: a slide that is 0 on the earlier axes limits the next. */
void placement_stop_sliding(point_box *box, const point_group *in, const placement *of)
{
    const int reach = period_of(&in->lattice);
    const point_box slides = point_box_between(in->lattice.axes, -reach, reach);
    lattice_vector by = ZERO;
    while (point_box_next(&slides, &by)) {
        if (!lattice_has_translation(&in->lattice, by) || !is_kept(in, &of->turns, by))
            continue;
        uint32_t axis = 0;
        while (by.at[axis] == 0)
            axis++;
        if (box->least.at[axis] < 0) {
            box->least.at[axis] = 0;
            box->most.at[axis] = by.at[axis] - 1;
        }
    }
}
