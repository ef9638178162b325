#include "polycube/checkerboard/bipartite.h"

#include "base/array.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static uint32_t greatest_coordinate(lattice_vector of)
{
    uint64_t most = 0;
    for (int axis = 0; axis < MAX_AXES; axis++)
        most = larger(most, (uint64_t)abs(of.at[axis]));
    return (uint32_t)most;
}

uint32_t vector_length_along_axes(lattice_vector of)
{
    int length = 0;
    for (int axis = 0; axis < MAX_AXES; axis++)
        length += abs(of.at[axis]);
    return (uint32_t)length;
}

lattice_vector vector_mapped(lattice_vector from, const axis_map *by, uint32_t axes)
{
    lattice_vector image = {{0}};
    for (uint32_t axis = 0; axis < axes; axis++)
        image.at[axis] = by->signs[axis] * from.at[by->axes[axis]];
    return image;
}

uint32_t vector_word(lattice_vector of, uint32_t word, int origin)
{
    uint32_t packed = 0;
    for (uint32_t i = 0; i < AXES_PER_WORD; i++)
        packed += (uint32_t)(origin + of.at[word * AXES_PER_WORD + i]) << 8 * i;
    return packed;
}

static bool is_listed(lattice_vector wanted, const lattice_vector *vectors, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (memcmp(&wanted, &vectors[i], sizeof wanted) == 0)
            return true;
    return false;
}

bool bipartite_is_centric(const bipartite_lattice *in)
{
    return is_listed(vector_plus((lattice_vector){{0}}, -1, in->faces[0]), in->faces,
                     in->face_count);
}

uint32_t bipartite_shared_faces(const bipartite_lattice *in, lattice_vector to_other)
{
    uint32_t faces = 0;
    for (uint32_t i = 0; i < in->face_count; i++)
        if (is_listed(vector_plus(in->faces[i], -1, to_other), in->faces, in->face_count))
            faces |= 1U << i;
    return faces;
}

bool bipartite_reaches(const bipartite_lattice *in, lattice_vector to_other)
{
    return vector_length_along_axes(to_other) <= in->touch_distance &&
           greatest_coordinate(to_other) <= in->touch_on_one_axis;
}

static uint32_t members(uint32_t set)
{
    return (uint32_t)__builtin_popcount(set);
}

uint32_t bipartite_leaf_kind(const bipartite_lattice *in, lattice_vector step)
{
    const uint32_t whites = members(bipartite_shared_faces(in, step));
    uint32_t kind = 0;
    while (kind < in->leaf_kinds && in->whites_of_kind[kind] != whites)
        kind++;
    return kind;
}

static triangle_kind triangle_of(const bipartite_lattice *in, lattice_vector a, lattice_vector b)
{
    const uint32_t sides[3] = {bipartite_shared_faces(in, a), bipartite_shared_faces(in, b),
                               bipartite_shared_faces(in, vector_plus(a, -1, b))};
    triangle_kind kind = {.of_all = members(sides[0] & sides[1])};
    for (int i = 0; i < 3; i++)
        kind.of_two[i] = members(sides[i]) - kind.of_all;
    qsort(kind.of_two, LENGTH(kind.of_two), sizeof *kind.of_two, compare_uint32);
    return kind;
}

uint32_t bipartite_triangle_kind(const bipartite_lattice *in, lattice_vector a, lattice_vector b)
{
    const triangle_kind wanted = triangle_of(in, a, b);
    uint32_t kind = 0;
    while (kind < in->triangle_kinds && memcmp(&in->triangles[kind], &wanted, sizeof wanted) != 0)
        kind++;
    return kind;
}

static void add_step(bipartite_lattice *in, lattice_vector step)
{
    if (is_listed(step, in->steps, in->step_count))
        return;
    assert(in->step_count < MAX_DIRECTIONS);
    in->steps[in->step_count++] = step;
    in->steps[in->step_count++] = vector_plus((lattice_vector){{0}}, -1, step);
    in->touch_distance = (uint32_t)larger(in->touch_distance, vector_length_along_axes(step));
    in->touch_on_one_axis = (uint32_t)larger(in->touch_on_one_axis, greatest_coordinate(step));
    if (bipartite_leaf_kind(in, step) == in->leaf_kinds) {
        assert(in->leaf_kinds < MAX_LEAF_KINDS);
        in->whites_of_kind[in->leaf_kinds++] = members(bipartite_shared_faces(in, step));
    }
}

static void add_triangle(bipartite_lattice *in, lattice_vector a, lattice_vector b)
{
    if (bipartite_shared_faces(in, vector_plus(a, -1, b)) == 0 ||
        bipartite_triangle_kind(in, a, b) < in->triangle_kinds)
        return;
    assert(in->triangle_kinds < MAX_TRIANGLE_KINDS);
    in->triangles[in->triangle_kinds++] = triangle_of(in, a, b);
}

bipartite_lattice bipartite_from_faces(uint32_t axes, const lattice_vector *faces, uint32_t count)
{
    assert(axes <= MAX_AXES && count <= MAX_FACES);
    bipartite_lattice made = {.axes = axes, .face_count = count};
    memcpy(made.faces, faces, count * sizeof *faces);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = i + 1; j < count; j++)
            add_step(&made, vector_plus(faces[i], -1, faces[j]));
    for (uint32_t i = 0; i < made.step_count; i++)
        for (uint32_t j = 0; j < i; j++)
            add_triangle(&made, made.steps[i], made.steps[j]);
    return made;
}

bipartite_lattice bipartite_hypercubic(uint32_t axes)
{
    lattice_vector faces[MAX_FACES] = {{{0}}};
    for (uint32_t face = 0; face < 2 * axes; face++)
        faces[face].at[face / 2] = face % 2 ? -1 : 1;
    return bipartite_from_faces(axes, faces, 2 * axes);
}

/* The digits of the number choose a sign for each axis, and shuffle the axes. */
static axis_map map_numbered(size_t number, uint32_t axes)
{
    axis_map map = {{0}, {0}};
    for (uint32_t axis = 0; axis < axes; axis++) {
        const size_t other = number / 2 % (axis + 1);
        map.signs[axis] = number % 2 ? -1 : 1;
        map.axes[axis] = map.axes[other];
        map.axes[other] = (uint8_t)axis;
        number = number / 2 / (axis + 1);
    }
    return map;
}

axis_map *bipartite_symmetries(size_t *count, const bipartite_lattice *in)
{
    size_t all = 1;
    for (size_t axes = 1; axes <= in->axes; axes++)
        all *= 2 * axes;
    axis_map *maps = malloc(all * sizeof *maps);
    *count = 0;
    for (size_t number = 0; maps && number < all; number++) {
        const axis_map map = map_numbered(number, in->axes);
        bool keeps_faces = true;
        for (uint32_t i = 0; keeps_faces && i < in->face_count; i++)
            keeps_faces =
                is_listed(vector_mapped(in->faces[i], &map, in->axes), in->faces, in->face_count);
        if (keeps_faces)
            maps[(*count)++] = map;
    }
    return maps;
}
