#include "polycube/lattice/cell_lattice.h"

#include <assert.h>
#include <stdlib.h>

cell_lattice lattice_of(polya_lattice family, uint32_t dimension)
{
    assert(dimension >= 2 && dimension <= MOST_CELL_AXES);
    cell_lattice made = {.family = family, .axes = family == POLYA_LATTICE_DIAMOND ? 4 : dimension};
    made.face_count = family == POLYA_LATTICE_BCC ? 1U << made.axes : 2 * made.axes;
    for (uint32_t face = 0; face < made.face_count; face++) {
        if (family != POLYA_LATTICE_BCC)
            made.faces[face].at[face / 2] = face % 2 ? -1 : 1;
        for (uint32_t axis = 0; family == POLYA_LATTICE_BCC && axis < made.axes; axis++)
            made.faces[face].at[axis] = face >> axis & 1 ? -1 : 1;
    }
    return made;
}

static int coordinate_sum(lattice_vector of)
{
    return of.at[0] + of.at[1] + of.at[2] + of.at[3];
}

bool lattice_has_translation(const cell_lattice *in, lattice_vector by)
{
    if (in->family == POLYA_LATTICE_BCC)
        return (by.at[0] - by.at[1]) % 2 == 0 && (by.at[0] - by.at[2]) % 2 == 0;
    return in->family != POLYA_LATTICE_DIAMOND || coordinate_sum(by) == 0;
}

bool lattice_has_cell(const cell_lattice *in, lattice_vector point)
{
    return lattice_has_translation(in, point) ||
           (in->family == POLYA_LATTICE_DIAMOND && coordinate_sum(point) == 1);
}

int lattice_distance(const cell_lattice *in, lattice_vector a, lattice_vector b)
{
    int sum = 0;
    int most = 0;
    for (uint32_t axis = 0; axis < in->axes; axis++) {
        const int apart = abs(a.at[axis] - b.at[axis]);
        sum += apart;
        most = apart > most ? apart : most;
    }
    return in->family == POLYA_LATTICE_BCC ? most : sum;
}

uint32_t lattice_word(const cell_lattice *in, lattice_vector point)
{
    return vector_word(point, 0, ORIGIN_BYTE) & UINT32_MAX >> 8 * (MOST_CELL_AXES - in->axes);
}

bipartite_lattice lattice_bipartite(const cell_lattice *in)
{
    static const lattice_vector tetrahedron[] = {
        {{1, 1, 1}}, {{1, -1, -1}}, {{-1, 1, -1}}, {{-1, -1, 1}}};
    return in->family == POLYA_LATTICE_DIAMOND
               ? bipartite_from_faces(3, tetrahedron, 4)
               : bipartite_from_faces(in->axes, in->faces, in->face_count);
}

point_box point_box_between(uint32_t axes, int least, int most)
{
    point_box box = {.axes = axes};
    for (uint32_t axis = 0; axis < axes; axis++) {
        box.least.at[axis] = least;
        box.most.at[axis] = most;
    }
    return box;
}

bool point_box_next(const point_box *box, lattice_vector *point)
{
    for (uint32_t axis = box->axes; axis-- > 0;) {
        if (++point->at[axis] <= box->most.at[axis])
            return true;
        point->at[axis] = box->least.at[axis];
    }
    return false;
}
