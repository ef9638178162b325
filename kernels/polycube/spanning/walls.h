/* The geometry of a skeleton in any number of dimensions, with one word for each cell.
 *
 * A wall is a hyperplane between two layers of cells. A skeleton crosses at most two for each cell,
 * however many axes there are. So a cell is the set of those walls that it lies beyond, and the
 * distance between two cells is the number of walls in just one of their sets. The walls of an axis
 * are neighbouring bits, from the lowest up.
 *
 * A set of faces has the walls beside a cell in its low half. Its high half has the faces that lead
 * out of the skeleton's bounding box, each named by the outermost wall on that side; and above the
 * last wall, two that stand for steps along new axes. */
#ifndef POLYA_KERNELS_POLYCUBE_SPANNING_WALLS_H
#define POLYA_KERNELS_POLYCUBE_SPANNING_WALLS_H

#include "polycube/checkerboard/skeleton.h"
#include "spanning_layout.h"

enum { INNER_FACES = (1 << WALL_BITS) - 1 };

#define WALLS_OF(shape, index) ((shape)->places[index].words[0])

/* A skeleton's walls, and the first of each axis. A queue holds the latter in the high half. */
typedef struct {
    lanes all, firsts;
} frame;

INLINE frame frame_of(lanes word)
{
    return (frame){word & INNER_FACES, word >> WALL_BITS};
}

INLINE void put_frame(writer *to, frame of)
{
    put(to, of.all | of.firsts << WALL_BITS);
}

INLINE lanes new_axis_face(frame of)
{
    return (of.all + 1) << WALL_BITS;
}

INLINE lanes faces_at(frame of, lanes cell)
{
    const lanes lasts = (of.firsts | (of.all + 1)) >> 1;
    const lanes above = ~cell & (cell << 1 | of.firsts) & of.all;
    const lanes below = cell & (~cell >> 1 | lasts);
    return above | below | ((cell & lasts) | (~cell & of.firsts)) << WALL_BITS;
}

INLINE lanes without_lowest(lanes set)
{
    return set & (set - 1);
}

INLINE condition has_two_walls(lanes between)
{
    return is_single(without_lowest(between));
}

INLINE condition has_four_walls(lanes between)
{
    return has_two_walls(without_lowest(without_lowest(between)));
}

/* Moves the members from a place on up by one, and leaves the place empty. */
INLINE lanes opened_at(lanes set, lanes place_bit)
{
    return set + (set & -place_bit);
}

/* Moves cell 0 across an outer face, if one is given, which adds a wall. The names of lower faces
 * stay. `new_axis` is the place for a wall on a new axis, and `starts_axis` says if it is the
 * first.
 */
INLINE void step_outwards(skeleton *shape, frame *of, lanes face, lanes new_axis,
                          condition starts_axis)
{
    const lanes outermost = face >> WALL_BITS;
    const condition is_new = outermost >= new_axis;
    const condition is_down = !is_new & ((WALLS_OF(shape, 0) & outermost) == 0);
    const lanes after = choose(is_new, new_axis, outermost << 1);
    const lanes wall = choose(is_down, outermost, after);
    FOR_EACH_CELL (i, shape->size)
        WALLS_OF(shape, i) =
            opened_at(WALLS_OF(shape, i), wall) | only(i == 0 ? !is_down : is_down, wall);
    of->firsts = opened_at(of->firsts, after) | only(is_new & starts_axis, wall);
    of->all |= only(face != 0, of->all + 1);
}

/* Moves cell 0 across two faces. They may be the same outer one, for two steps along its axis. */
INLINE void step_twice(skeleton *shape, frame *of, lanes one, lanes other)
{
    const lanes new_axis = of->all + 1;
    WALLS_OF(shape, 0) ^= (one | other) & INNER_FACES;
    const lanes higher = greatest(one, other) & ~INNER_FACES;
    const lanes lower = least(one, other) & ~INNER_FACES;
    step_outwards(shape, of, higher, new_axis, one != other);
    if (any_lane(lower != 0))
        step_outwards(shape, of, lower, new_axis, lower != 0);
}

#endif
