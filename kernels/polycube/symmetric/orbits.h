/* The orbit of a cell under the group of count_invariant.cl, and the orbits beside it.
 *
 * An orbit's name is its least cell. Orbits are ordered by their rank (invariant_layout.h) and then
 * by name, and a search takes none before its root. So none is smaller than the root's, and no cell
 * is nearer to its own images. */
#ifndef POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H
#define POLYA_KERNELS_POLYCUBE_SYMMETRIC_ORBITS_H

#include "growth.h"
#include "invariant_layout.h"
#include "ways.h"

/* The members from `order` on are constants in the copies of the code for involutions, which have
 * nearly all of the shapes. */
typedef struct {
    const team *team;
    __global const invariant_tables *tables;
    __global const cell_group *group;
    uint order, face_count;
    bool is_apart, is_centered;
} search;

#define FOR_EACH_IMAGE(g, in) for (uint g = 1; (g) < (in).order; (g)++)
#define FOR_EACH_FACE(face, in) UNROLL_UP_TO (face, (in).face_count, MOST_ORBIT_FACES)

/* What the images so far tell of a cell's orbit. */
typedef struct {
    lanes name, displacement, coinciding;
} orbit;

INLINE bool is_guided(search in)
{
    return in.order == 2 || in.group->is_guided;
}

INLINE lanes image_of(search in, uint g, lanes cell)
{
    __global const group_element *map = &in.group->elements[g];
    lanes image = 0;
    UNROLL_UP_TO (axis, in.face_count / 2, AXES_PER_WORD)
        image |= (((cell >> map->shifts[axis] ^ map->flips[axis]) + map->offsets[axis]) & 0xFF)
                 << 8 * axis;
    return image;
}

INLINE orbit orbit_before_images(lanes cell)
{
    return (orbit){cell, UINT_MAX, 0};
}

INLINE void note_image(orbit *of, search in, lanes cell, lanes image)
{
    of->name = least(of->name, image);
    of->displacement = least(of->displacement, way_between(in.is_centered, cell, image).length);
    of->coinciding += only(image == cell, 1);
}

INLINE lanes rank_by_size(orbit of)
{
    return SHORT_RANK - least(of.coinciding, SHORT_RANK);
}

INLINE lanes rank_of(search in, orbit of)
{
    return of.displacement + (in.order > 2 && is_guided(in) ? rank_by_size(of) : SHORT_RANK);
}

/* The cells of an orbit of this rank. */
INLINE lanes size_at_rank(search in, lanes rank)
{
    return look_up_32(in.group->orbit_sizes, least(rank, SHORT_RANK), (lanes)0 == 0);
}

/* The orbit of a new cell, and those across its faces. */
typedef struct {
    lanes cell;
    orbit own, beside[MOST_ORBIT_FACES];
} surroundings;

INLINE surroundings surroundings_before_images(search in, lanes cell)
{
    surroundings found = {.cell = cell, .own = orbit_before_images(cell)};
    UNROLL (face, MOST_ORBIT_FACES)
        found.beside[face] = orbit_before_images(cell + in.tables->faces[face]);
    return found;
}

INLINE void note_images(surroundings *of, search in, uint g, lanes image)
{
    note_image(&of->own, in, of->cell, image);
    FOR_EACH_FACE (face, in)
        note_image(&of->beside[face], in, of->cell + in.tables->faces[face],
                   image + in.group->elements[g].face_images[face]);
}

/* The faces that lead to different orbits that come after the root, as an untried word. */
INLINE lanes faces_to_offer(search in, const surroundings *of, lanes root, lanes root_rank)
{
    const lanes usable = choose(has_bit(sum_bytes(of->cell & EACH_BYTE), 0),
                                in.tables->faces_by_color[1], in.tables->faces_by_color[0]);
    lanes faces = 0;
    FOR_EACH_FACE (face, in) {
        const orbit next = of->beside[face];
        condition is_new = (next.name != of->own.name) &
                           (rank_of(in, next) + only(next.name > root, 1) > root_rank);
        UNROLL_UP_TO (earlier, face, MOST_ORBIT_FACES)
            is_new &= next.name != of->beside[earlier].name;
        faces |=
            only(is_new, choose(next.displacement == 0, 1U << SHORT_SHIFT << face, 1U << face));
    }
    return in.face_count == MOST_ORBIT_FACES ? faces & usable : faces;
}

/* The faces of a cell that g maps into a heading of its image. */
INLINE lanes faces_before(search in, uint g, lanes heading)
{
    lanes faces = 0;
    FOR_EACH_FACE (face, in)
        faces |= (heading >> in.group->elements[g].heading_bits[face] & 1) << face;
    return faces;
}

#endif
