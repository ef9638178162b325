/* The orbit of a cell under the group of count_invariant.cl, and the orbits beside it.
 *
 * A cell's displacement is its distance from its nearest image. It is 0 in a short orbit, which has
 * fewer cells than the group has elements. An orbit's name is its least cell. Orbits are ranked by
 * displacement and then by name, and a search takes none before its root. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H

#include "growth.h"
#include "invariant_layout.h"
#include "ways.h"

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
    lanes size, name;
} orbit;

INLINE void find_orbit(orbit *found, search in, lanes cell, condition is_live)
{
    found->words[0] = found->name = cell;
    lanes fixers = 1;
    FOR_EACH_IMAGE (g, in) {
        __global const group_element *map = &in.group->elements[g];
        lanes image = 0;
        UNROLL (axis, AXES)
            image |= (((cell >> map->shifts[axis] ^ map->flips[axis]) + map->offsets[axis]) & 0xFF)
                     << 8 * axis;
        found->words[g] = image;
        found->name = least(found->name, image);
        fixers += only(image == cell, 1);
    }
    found->size = look_up_32(in.group->orbit_sizes, fixers, is_live);
}

/* The faces that lead to different orbits that come after the root, as an untried word. */
INLINE lanes faces_to_offer(search in, const orbit *of, lanes root, lanes root_displacement)
{
    lanes names[FACES];
    lanes faces = 0;
    UNROLL (face, FACES) {
        const lanes site = of->words[0] + in.tables->faces[face];
        lanes name = site;
        lanes displacement = UINT_MAX;
        FOR_EACH_IMAGE (g, in) {
            const lanes image = of->words[g] + in.group->elements[g].face_images[face];
            name = least(name, image);
            displacement = least(displacement, way_between(site, image).length);
        }
        condition is_new =
            (name != of->name) & (displacement + only(name > root, 1) > root_displacement);
        UNROLL_UP_TO (earlier, face, FACES)
            is_new &= name != names[earlier];
        names[face] = name;
        faces |= only(is_new, choose(displacement == 0, 1U << SHORT_SHIFT << face, 1U << face));
    }
    return faces;
}

/* The faces of a cell that g maps into a heading of its image. */
INLINE lanes faces_before(search in, uint g, lanes heading)
{
    lanes faces = 0;
    UNROLL (face, FACES)
        faces |= (heading >> in.group->elements[g].heading_bits[face] & 1) << face;
    return faces;
}

#endif
