#include "polycube/symmetric/cell_groups.h"

#include "polycube/key_form.h"

#include <assert.h>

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

bool cell_groups_prepare(invariant_tables *tables)
{
    lattice_vector faces[FACES];
    for (int face = 0; face < FACES; face++) {
        faces[face] = vector_of(cell_across(ZERO, face));
        tables->faces[face] = vector_word(faces[face], 0, 0);
    }
    size_t count = 0;
    lattice_vector *near = key_vectors_within(&count, faces, FACES, 2);
    tables->near_slots = near ? key_form_refine(tables->form, 1, near, count) : 0;
    assert(tables->near_slots <= MOST_NEAR_SLOTS);
    free(near);
    return tables->near_slots > 0;
}

static cell image_under(const symmetry *generator, uint32_t power, cell from)
{
    for (; power > 0; power--)
        from = symmetry_apply(generator, from);
    return from;
}

/* `turned` holds the images of the faces. */
static uint32_t near_entry(const cell turned[FACES], cell other)
{
    uint32_t entry = (uint32_t)(cell_distance(other, ZERO) <= 1) << TOUCH_BIT;
    for (int face = 0; face < FACES; face++)
        entry |= (uint32_t)(cell_distance(turned[face], other) <= 1) << face;
    return entry;
}

static uint32_t towards_entry(const cell turned[FACES], cell other)
{
    const int distance = cell_distance(other, ZERO);
    uint32_t entry = 0;
    for (int face = 0; face < FACES; face++) {
        entry |= (uint32_t)(cell_distance(turned[face], other) < distance) << face;
        entry |= (uint32_t)(cell_distance(cell_across(other, face), ZERO) < distance) << 16 << face;
    }
    return entry;
}

/* A byte's complement is 255 less it. */
static void set_coordinates(group_element *element, const cell turned[FACES], cell shift)
{
    for (int axis = 0; axis < 3; axis++) {
        for (int face = 0; face < FACES; face++) {
            if (turned[face].at[axis] != 1)
                continue;
            element->shifts[axis] = 8 * (uint32_t)(face / 2);
            element->flips[axis] = face % 2 ? 0xFF : 0;
            element->offsets[axis] = (uint32_t)(shift.at[axis] + face % 2);
        }
    }
}

static void fill_element(group_element *element, const invariant_tables *tables,
                         const symmetry *generator, uint32_t power)
{
    const cell shift = image_under(generator, power, ZERO);
    cell turned[FACES];
    for (int face = 0; face < FACES; face++) {
        const cell across = cell_across(ZERO, face);
        turned[face] = cell_difference(image_under(generator, power, across), shift);
        element->face_images[face] = cell_word(turned[face], 0);
        for (int axis = 0; axis < 3; axis++)
            element->face_moves[face][axis] = turned[face].at[axis] - across.at[axis];
    }
    set_coordinates(element, turned, shift);
    for (int i = 0; i < 5 * 5 * 5; i++) {
        const cell other = {{i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2}};
        if (cell_distance(other, ZERO) <= 2)
            element->near[key_slot(tables->form, tables->near_slots, vector_of(other))] =
                near_entry(turned, other);
    }
    for (int i = 0; i < 3 * 3 * 3; i++)
        element->towards[i] = towards_entry(turned, (cell){{i / 9 - 1, i / 3 % 3 - 1, i % 3 - 1}});
}

/* Each is the powers that one prime divides. */
uint32_t subgroups_holding(uint32_t order, uint32_t power)
{
    uint32_t subgroups = 0;
    for (uint32_t prime = 2; prime <= 3; prime++)
        subgroups |= (uint32_t)(order % prime == 0 && power % prime == 0) << prime;
    return subgroups;
}

void cell_group_fill(cell_group *group, const invariant_tables *tables, const symmetry *generator)
{
    group->order = symmetry_classes[generator->class_id].order;
    for (uint32_t power = 0; power < group->order; power++) {
        group->orbit_sizes[power + 1] = group->order / (power + 1);
        fill_element(&group->elements[power], tables, generator, power);
        group->elements[power].within = subgroups_holding(group->order, power);
    }
}
