#include "polycube/symmetric/cell_groups.h"

#include "polycube/checkerboard/bipartite.h"

enum { FACES = 6 };

static const cell ZERO = {{0}};

static lattice_vector vector_of(cell of)
{
    return (lattice_vector){{of.at[0], of.at[1], of.at[2]}};
}

uint32_t cell_word(cell of, int origin)
{
    return vector_word(vector_of(cell_sum(of, (cell){{origin, origin, origin}})), 0, 0);
}

void cell_groups_prepare(invariant_tables *tables)
{
    for (int face = 0; face < FACES; face++)
        tables->faces[face] = cell_word(cell_across(ZERO, face), 0);
}

static cell image_under(const symmetry *generator, uint32_t power, cell from)
{
    for (; power > 0; power--)
        from = symmetry_apply(generator, from);
    return from;
}

/* `turned` holds the images of the faces. A byte's complement is 255 less it. */
static void set_coordinates(group_element *element, const cell turned[FACES], cell shift)
{
    for (int axis = 0; axis < 3; axis++) {
        for (int face = 0; face < FACES; face++) {
            if (turned[face].at[axis] != 1)
                continue;
            element->shifts[axis] = 8 * (uint32_t)(face / 2);
            element->flips[axis] = face % 2 ? 0xFF : 0;
            element->offsets[axis] = (uint32_t)(shift.at[axis] + face % 2);
            element->heading_bits[face] = 8 * (uint32_t)axis;
            element->heading_bits[face ^ 1] = 8 * (uint32_t)axis + 1;
        }
    }
}

static void fill_element(group_element *element, const symmetry *generator, uint32_t power)
{
    const cell shift = image_under(generator, power, ZERO);
    cell turned[FACES];
    for (int face = 0; face < FACES; face++) {
        const cell across = cell_across(ZERO, face);
        turned[face] = cell_difference(image_under(generator, power, across), shift);
        element->face_images[face] = cell_word(turned[face], 0);
    }
    set_coordinates(element, turned, shift);
}

/* Each is the powers that one prime divides. */
uint32_t subgroups_holding(uint32_t order, uint32_t power)
{
    uint32_t subgroups = 0;
    for (uint32_t prime = 2; prime <= 3; prime++)
        subgroups |= (uint32_t)(order % prime == 0 && power % prime == 0) << prime;
    return subgroups;
}

void cell_group_fill(cell_group *group, const symmetry *generator)
{
    group->order = symmetry_classes[generator->class_id].order;
    for (uint32_t power = 0; power < group->order; power++) {
        group->orbit_sizes[power + 1] = group->order / (power + 1);
        fill_element(&group->elements[power], generator, power);
        group->elements[power].within = subgroups_holding(group->order, power);
    }
}
