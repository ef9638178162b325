/* Counts the fixed polycubes that a group of symmetries maps to themselves.
 *
 * Such a shape is a connected set of orbits of cells. The search (growth.h) keeps one cell of each
 * orbit, so that the kept cells are connected, and the shape is those and their images. These
 * copies join up once the elements that map a kept cell onto or beside another generate the group:
 * that is, once no maximal subgroup holds them all. Until then the search is pruned by the cells
 * that joining would need.
 *
 * A cell's displacement is its distance from its nearest image. It is 0 in a short orbit, which has
 * fewer cells than the group has elements. Orbits are ranked by displacement and then by their
 * least cell, and a search takes none before its root. A unit is a root and its digits. */
#include "growth.h"
#include "invariant_layout.h"

enum { FACES = 2 * AXES, SITE_BITS = FACES_MASK | FACES_MASK << SHORT_SHIFT };

/* `order` is a constant in the copy of the code for involutions, which have most of the shapes. */
#define FOR_EACH_IMAGE(g, in) UNROLL(g, MOST_ORDER) if ((g) > 0 && (g) < (in).order)

typedef struct {
    const team *team;
    __global const invariant_tables *tables;
    __global const cell_group *group;
    uint order;
} search;

/* The bytes of an item's state. */
typedef struct {
    lanes cells;
    lanes apart; /* The maximal subgroups that hold every joining element; none once joined. */
    lanes gap;   /* Between the kept cells and their nearest image. */
    lanes least_displacement;
} shape_state;

typedef struct {
    lanes words[MOST_ORDER];
    point points[MOST_ORDER];
    lanes size, name; /* The name is the least word. */
} orbit;

INLINE lanes packed_state(shape_state of)
{
    return of.cells | of.apart << 8 | of.gap << 16 | of.least_displacement << 24;
}

INLINE shape_state unpacked_state(lanes word)
{
    return (shape_state){word & 0xFF, word >> 8 & 0xFF, word >> 16 & 0xFF, word >> 24};
}

INLINE void find_orbit(orbit *found, search in, lanes cell, condition is_live)
{
    found->words[0] = found->name = cell;
    found->points[0] = point_of_word(cell, in.tables->form);
    lanes fixers = 1;
    FOR_EACH_IMAGE(g, in) {
        __global const group_element *map = &in.group->elements[g];
        lanes image = 0;
        UNROLL(axis, AXES)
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
    FOR_EACH_IMAGE(g, in) {
        lanes distance = 0;
        UNROLL(axis, AXES)
            distance += magnitude(of->points[g].at[axis] - of->points[0].at[axis] +
                                  (uint)in.group->elements[g].face_moves[face][axis]);
        nearest = least(nearest, distance);
    }
    return nearest;
}

/* The faces that lead to different orbits that come after the root, as an untried word. */
INLINE lanes faces_to_offer(search in, const orbit *of, lanes root, lanes least_displacement)
{
    lanes names[FACES];
    lanes faces = 0;
    UNROLL(face, FACES) {
        lanes name = of->words[0] + in.tables->faces[face];
        FOR_EACH_IMAGE(g, in)
            name = least(name, of->words[g] + in.group->elements[g].face_images[face]);
        const lanes displacement = displacement_across(in, of, face);
        condition is_new =
            (name != of->name) & (displacement + only(name > root, 1) > least_displacement);
        UNROLL(earlier, FACES)
            if (earlier < face)
                is_new &= name != names[earlier];
        names[face] = name;
        faces |= only(is_new, choose(displacement == 0, 1U << SHORT_SHIFT << face, 1U << face));
    }
    return faces;
}

INLINE lanes near_entry(search in, uint g, point image, point other, lanes distance)
{
    return look_up(in.group->elements[g].near, in.tables->near_slots, other.key - image.key,
                   distance <= 2);
}

/* Meets the new orbit with a kept cell. Returns the entries of `near`, less the identity's bridges. */
INLINE lanes meet(search in, shape_state *state, const orbit *added, point other)
{
    lanes found = near_entry(in, 0, added->points[0], other,
                             distance_along_axes(added->points[0], other)) &
                  FACES_MASK;
    FOR_EACH_IMAGE(g, in) {
        const lanes distance = distance_along_axes(added->points[g], other);
        const lanes entry = near_entry(in, g, added->points[g], other, distance);
        state->gap = least(state->gap, distance);
        state->apart &= choose(has_bit(entry, TOUCH_BIT), in.group->elements[g].within, UINT_MAX);
        found |= entry;
    }
    return found;
}

INLINE void add_orbit(search in, growth *item, shape_state *state, const orbit *added)
{
    const uint bridges = FACES_MASK << BRIDGE_SHIFT;
    const uint last = item->size++;
    item->cells[last] = added->words[0];
    lanes blocked = 0;
    for (uint i = 0; i < last; i++) {
        const lanes found = meet(in, state, added, point_of_word(item->cells[i], in.tables->form));
        blocked |= found;
        item->untried[i] |= found & bridges;
    }
    blocked &= FACES_MASK;
    const lanes offered = faces_to_offer(in, added, item->cells[0], state->least_displacement);
    item->untried[last] = (offered & ~(blocked | blocked << SHORT_SHIFT)) |
                          (meet(in, state, added, added->points[0]) & bridges);
}

INLINE void count_shapes(search in, lanes cells, lanes amount)
{
    FOR_EACH_VALUE(row, where, cells, amount != 0)
        add_to_short_row(in.team, row, only(where, amount * in.group->copies));
}

/* Where there is room for one full orbit at most, such orbits are counted and not tried. Under an
 * involution, one joins two copies just if it is a bridge. */
INLINE void count_last_orbits(search in, growth *item, shape_state state, lanes room,
                              condition is_last)
{
    const lanes all_count = only(state.apart == 0, UINT_MAX);
    lanes count = 0;
    for (uint i = 0; i < item->size; i++) {
        const lanes untried = item->untried[i];
        count += count_bits(untried & (untried >> BRIDGE_SHIFT | all_count) & FACES_MASK);
        item->untried[i] = untried & ~only(is_last, FACES_MASK);
    }
    count_shapes(in, state.cells + room,
                 only(is_last & (room == in.order) & is_counted_here(item->digits), count));
}

/* A path between two copies has gap - 1 cells in full orbits, all different, since no orbit is
 * nearer to its own image than the root is. */
INLINE void grow_in(search in, growth *item, lanes cell, condition is_live)
{
    shape_state state = unpacked_state(item->state);
    orbit added;
    find_orbit(&added, in, cell, is_live);
    const uint most = in.tables->most_cells;
    const lanes limit = choose(state.least_displacement > 0, most - most % in.order, most);
    state.cells += added.size;
    is_live &= state.cells <= limit;
    if (!any_lane(is_live))
        return;

    add_orbit(in, item, &state, &added);
    const condition is_joined = state.apart == 0;
    count_shapes(in, state.cells, only(is_live & is_joined & is_counted_here(item->digits), 1));
    const lanes room = limit - state.cells;
    is_live &= (room > 0) & (is_joined | (in.order * state.gap <= room + in.order));
    const condition is_last = is_live & (room <= in.order) & (is_joined | ((lanes)in.order == 2));
    if (any_lane(is_last))
        count_last_orbits(in, item, state, room, is_last);

    lanes untried = 0;
    for (uint i = 0; i < item->size; i++)
        untried |= item->untried[i];
    item->state = packed_state(state);
    push_growth(in.team, in.tables->queues[item->size % MOST_GROWN], item,
                is_live & ((untried & SITE_BITS) != 0));
}

/* Returns the root's cell, and makes the item the empty shape before it. */
static lanes start_root(growth *empty, search in, uint item)
{
    enum { WORDS = sizeof(invariant_root) / sizeof(uint) };
    __global const invariant_root *roots = TABLE_AT(invariant_root, in.tables, roots);
    const condition live = is_live(in.team, item);
    const lanes unit = started_units(in.team, item);
    lanes root = 0;
    for (uint step = 1U << (31 - clz(in.tables->root_count)); step > 0; step /= 2) {
        const condition exists = live & (root + step < in.tables->root_count);
        root += only(exists & (gather(&roots->first_unit, (root + step) * WORDS, exists) <= unit),
                     step);
    }
    root *= WORDS;
    empty->size = 0;
    empty->digits = digits_of(unit - gather(&roots->first_unit, root, live),
                              gather(&roots->digit_bits, root, live));
    empty->state = packed_state((shape_state){0, in.group->elements[0].within, 0xFF,
                                              gather(&roots->displacement, root, live)});
    return gather(&roots->cell, root, live);
}

STAGE void grow(const team *self, __global const invariant_tables *tables, uint item)
{
    __global const cell_group *group = TABLE_AT(cell_group, tables, groups) + self->worker->group;
    const search in = {self, tables, group, group->order};
    condition live = is_live(self, item);
    growth grown;
    lanes cell = 0;
    if (self->work.stage == START_STAGE) {
        cell = start_root(&grown, in, item);
    } else {
        const lanes bit = take_next_site(&grown, &cell, self, read_item(self, item), SITE_BITS);
        cell += look_up_32(tables->faces, bit % SHORT_SHIFT, live);
        live &= follow_digit(&grown.digits, cell, GROWTH_DIGIT);
    }
    if (in.order == 2)
        grow_in((search){self, tables, group, 2}, &grown, cell, live);
    else
        grow_in(in, &grown, cell, live);
}

__kernel void count_invariant(POOL_PARAMETERS, __global const invariant_tables *restrict tables)
{
    __local team_board board;
    team self = TEAM_OPEN(&board, &tables->pipeline);
    while (team_next(&self))
        FOR_EACH_ITEM(item, &self)
            grow(&self, tables, item);
}
