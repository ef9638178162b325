/* The orbit of a cell under the group of count_invariant.cl, and the orbits beside it.
 *
 * A cell's displacement is its distance from its nearest image. It is 0 in a short orbit, which has
 * fewer cells than the group has elements. An orbit's name is its least cell. Orbits are ranked by
 * displacement and then by name, and a search takes none before its root. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H

#include "growth.h"
#include "invariant_layout.h"

enum { FACES = 2 * AXES };

/* `order` and `is_apart` are constants in the copies of the code for involutions, which have nearly
 * all of the shapes. */
typedef struct {
    const team *team;
    __global const invariant_tables *tables;
    __global const cell_group *group;
    uint order;
    bool is_apart;
} search;

#define FOR_EACH_IMAGE(g, in)                                                                      \
    UNROLL (g, MOST_ORDER)                                                                         \
        if ((g) > 0 && (g) < (in).order)

typedef struct {
    lanes words[MOST_ORDER];
    point points[MOST_ORDER];
    lanes size, name;
} orbit;

INLINE void find_orbit(orbit *found, search in, lanes cell, condition is_live)
{
    found->words[0] = found->name = cell;
    found->points[0] = point_of_word(cell, in.tables->form);
    lanes fixers = 1;
    FOR_EACH_IMAGE (g, in) {
        __global const group_element *map = &in.group->elements[g];
        lanes image = 0;
        UNROLL (axis, AXES)
            image |= (((cell >> map->shifts[axis] ^ map->flips[axis]) + map->offsets[axis]) & 0xFF)
                     << 8 * axis;
        found->words[g] = image;
        found->points[g] = point_of_word(image, in.tables->form);
        found->name = least(found->name, image);
        fixers += only(image == cell, 1);
    }
    found->size = look_up_32(in.group->orbit_sizes, fixers, is_live);
}

INLINE lanes displacement_across(search in, const orbit *of, uint face)
{
    lanes nearest = UINT_MAX;
    FOR_EACH_IMAGE (g, in) {
        lanes distance = 0;
        UNROLL (axis, AXES)
            distance += magnitude(of->points[g].at[axis] - of->points[0].at[axis] +
                                  (uint)in.group->elements[g].face_moves[face][axis]);
        nearest = least(nearest, distance);
    }
    return nearest;
}

/* The faces that lead to different orbits that come after the root, as an untried word. */
INLINE lanes faces_to_offer(search in, const orbit *of, lanes root, lanes root_displacement)
{
    lanes names[FACES];
    lanes faces = 0;
    UNROLL (face, FACES) {
        lanes name = of->words[0] + in.tables->faces[face];
        FOR_EACH_IMAGE (g, in)
            name = least(name, of->words[g] + in.group->elements[g].face_images[face]);
        const lanes displacement = displacement_across(in, of, face);
        condition is_new =
            (name != of->name) & (displacement + only(name > root, 1) > root_displacement);
        UNROLL_UP_TO (earlier, face, FACES)
            is_new &= name != names[earlier];
        names[face] = name;
        faces |= only(is_new, choose(displacement == 0, 1U << SHORT_SHIFT << face, 1U << face));
    }
    return faces;
}

INLINE lanes near_entry(search in, const orbit *of, uint g, point other)
{
    return look_up(in.group->elements[g].near, in.tables->near_slots, other.key - of->points[g].key,
                   distance_along_axes(of->points[g], other) <= 2);
}

INLINE lanes towards_entry(search in, const orbit *of, point other, condition is_live)
{
    lanes signs = 0;
    UNROLL (axis, AXES) {
        const lanes from = of->points[1].at[axis];
        signs += 2 * signs + only(other.at[axis] >= from, 1) + only(other.at[axis] > from, 1);
    }
    return look_up(in.group->elements[1].towards, AXES <= 3 ? 32 : MOST_NEAR_SLOTS, signs, is_live);
}

#endif
