/* Counts the fixed polycubes that a group of symmetries maps to themselves.
 *
 * Such a shape is a connected set of orbits of cells. The search (growth.h) keeps one cell of each
 * orbit, so that the kept cells are connected, and the shape is those and their images. These
 * copies join up once the elements that map a kept cell onto or beside another generate the group:
 * that is, once no maximal subgroup holds them all.
 *
 * While an involution's two copies are apart, the sites nearest to the other copy are tried first,
 * and an item ends as soon as the rest are too far to join them. A unit is an item that the host
 * has made, and its digits. */
#include "orbits.h"

enum { SITE_BITS = FACES_MASK | FACES_MASK << SHORT_SHIFT };

INLINE lanes byte_of(lanes word, uint shift)
{
    return word >> shift & 0xFF;
}

/* The cells that can still be added. A root in a full orbit allows no short one. */
INLINE lanes room_in(search in, lanes state)
{
    const uint most = in.tables->most_cells;
    return choose(byte_of(state, DISPLACEMENT_SHIFT) > 0, most - most % in.order, most) -
           byte_of(state, 0);
}

/* A path to the other copy that starts at a site has at least `length` cells. They lie in as many
 * orbits, unless the path runs from a cell to its own image. Then it needs that stretch, which is
 * no shorter than the root's displacement, and only half of the rest. */
INLINE choice of_nearest_sites(search in, const growth *item)
{
    choice found = {0, 0};
    lanes shortest = UCHAR_MAX;
    for (uint i = 0; i < item->size; i++) {
        const lanes offered = item->untried[i] & FACES_MASK;
        const lanes nearer = offered & item->untried[i] >> TOWARDS_SHIFT;
        const lanes length = (item->untried[i] >> GAP_SHIFT) - only(nearer != 0, 1);
        const condition is_best = (offered != 0) & (length <= shortest);
        shortest = choose(is_best, length, shortest);
        found = (choice){choose(is_best, i, found.bearer),
                         choose(is_best, choose(nearer != 0, nearer, offered), found.sites)};
    }
    const lanes displacement = byte_of(item->state, DISPLACEMENT_SHIFT);
    const lanes cells = least(2 * shortest, shortest - 1 + displacement);
    found.sites = only(cells <= room_in(in, item->state), found.sites);
    return found;
}

INLINE lanes with_image_at(lanes untried, lanes gap, lanes faces_towards)
{
    const lanes known = untried >> GAP_SHIFT;
    untried = choose(gap < known, (untried & SITE_BITS) | gap << GAP_SHIFT, untried);
    return untried | only(gap <= known, faces_towards << TOWARDS_SHIFT);
}

/* How the kept cells lie to one cell of a new orbit. */
typedef struct {
    lanes gap, nearest; /* The distance to the nearest ones, and the heading to them. */
    lanes blocked;      /* The heading to the sites that they fill or touch. */
} relation;

INLINE void note_gap(relation *from, way to_kept)
{
    from->nearest = only(from->gap <= to_kept.length, from->nearest) |
                    only(to_kept.length <= from->gap, heading_forth(to_kept));
    from->gap = least(from->gap, to_kept.length);
}

INLINE void meet(search in, growth *item, relation *from, const orbit *added, uint index)
{
    UNROLL_UP_TO (g, in.order, MOST_ORDER) {
        const way to_kept = way_between(added->words[g], item->cells[index]);
        from[g].blocked |= only(to_kept.length <= 2, heading_forth(to_kept));
        note_gap(&from[g], to_kept);
        if (g == 1 && in.is_apart && in.order == 2)
            item->untried[index] = with_image_at(item->untried[index], to_kept.length,
                                                 faces_of(heading_back(to_kept)));
    }
}

INLINE void add_orbit(search in, growth *item, const orbit *added)
{
    relation from[MOST_ORDER];
    UNROLL (g, MOST_ORDER)
        from[g] = (relation){UCHAR_MAX, 0, 0};
    for (uint i = 0; i < item->size; i++)
        meet(in, item, from, added, i);

    lanes blocked = faces_of(from[0].blocked);
    FOR_EACH_IMAGE (g, in) {
        blocked |= faces_before(in, g, from[g].blocked);
        note_gap(&from[g], way_between(added->words[g], added->words[0]));
        if (in.is_apart)
            item->state &= ~only(from[g].gap <= 1, (FACES_MASK & ~in.group->elements[g].within)
                                                       << APART_SHIFT);
    }
    lanes untried =
        faces_to_offer(in, added, item->cells[0], byte_of(item->state, DISPLACEMENT_SHIFT)) &
        ~(blocked | blocked << SHORT_SHIFT);
    if (in.is_apart && in.order == 2)
        untried |= from[1].gap << GAP_SHIFT | faces_before(in, 1, from[1].nearest) << TOWARDS_SHIFT;
    const uint last = item->size++;
    item->cells[last] = added->words[0];
    item->untried[last] = untried;
    item->any_untried |= untried;
}

INLINE void count_shapes(search in, const growth *item, lanes cells, lanes count)
{
    const lanes amount = only(is_counted_here(item->digits), count * (item->state >> WEIGHT_SHIFT));
    FOR_EACH_VALUE (row, where, cells, amount != 0)
        add_to_short_row(in.team, row, only(where, amount));
}

INLINE condition is_joined(const growth *item)
{
    return byte_of(item->state, APART_SHIFT) == 0;
}

/* Orbits that would fill the shape are counted and not tried, and larger ones are dropped. Under an
 * involution a short orbit is one cell, and an orbit joins two copies if it lies between them. */
INLINE void count_last_orbits(search in, growth *item, lanes room, condition is_last)
{
    const lanes shorts = only((room == 1) & ((lanes)in.order == 2), FACES_MASK << SHORT_SHIFT);
    const lanes filling = only(is_last, choose(room == in.order, FACES_MASK, shorts));
    const lanes kept = ~only(is_last, FACES_MASK | shorts);
    lanes count = 0;
    for (uint i = 0; i < item->size; i++) {
        const lanes untried = item->untried[i];
        const lanes between = only(untried >> GAP_SHIFT == 2, untried >> TOWARDS_SHIFT);
        count += count_bits(in.is_apart ? untried & filling & choose(is_joined(item), ~0U, between)
                                        : untried & filling);
        item->untried[i] = untried & kept;
    }
    item->any_untried &= kept;
    count_shapes(in, item, byte_of(item->state, 0) + room, count);
}

INLINE void queue_if_open(search in, const growth *item, condition has_room)
{
    const condition keep = has_room & ((item->any_untried & SITE_BITS) != 0);
    push_growth(in.team, in.tables->queues[JOINED][item->size], item, keep & is_joined(item));
    if (in.is_apart)
        push_growth(in.team, in.tables->queues[APART][item->size], item, keep & !is_joined(item));
}

INLINE void grow_in(search in, uint number)
{
    growth item;
    take_growth(&item, in.team, number);
    const choice next = in.is_apart && in.order == 2 ? of_nearest_sites(in, &item)
                                                     : of_last_bearer(&item, SITE_BITS);
    condition is_live = next.sites != 0;
    lanes cell = 0;
    const lanes bit = take_site(&item, &cell, in.team, next, SITE_BITS);
    cell += look_up_32(in.tables->faces, bit % SHORT_SHIFT, is_live);
    is_live &= follow_digit(&item.digits, cell, GROWTH_DIGIT);

    orbit added;
    find_orbit(&added, in, cell, is_live);
    item.state += added.size;
    const lanes room = room_in(in, item.state);
    is_live &= !is_negative(room);
    if (!any_lane(is_live))
        return;
    add_orbit(in, &item, &added);
    count_shapes(in, &item, byte_of(item.state, 0), only(is_live & is_joined(&item), 1));

    is_live &= room > 0;
    const condition is_last =
        is_live & (room <= in.order) & (is_joined(&item) | ((lanes)in.order == 2));
    if (any_lane(is_last))
        count_last_orbits(in, &item, room, is_last);
    queue_if_open(in, &item, is_live);
}

STAGE void grow(search in, uint item)
{
    if (in.order != 2)
        grow_in(in, item);
    else if (in.team->work.variant == APART)
        grow_in((search){in.team, in.tables, in.group, 2, true}, item);
    else
        grow_in((search){in.team, in.tables, in.group, 2, false}, item);
}

STAGE void start_units(search in, uint number)
{
    enum { WORDS = sizeof(invariant_start) / sizeof(uint) };
    __global const invariant_start *starts = TABLE_AT(invariant_start, in.tables, starts);
    __global const uint *words = TABLE_AT(uint, in.tables, start_words);
    const condition live = is_live(in.team, number);
    const lanes unit = started_units(in.team, number);
    lanes start = 0;
    for (uint step = WORDS << (31 - clz(in.tables->start_count)); step >= WORDS; step /= 2) {
        const condition exists = live & (start + step < in.tables->start_count * WORDS);
        start += only(exists & (gather(&starts->first_unit, start + step, exists) <= unit), step);
    }
    growth item;
    item.state = gather(&starts->state, start, live);
    item.digits = digits_of(unit - gather(&starts->first_unit, start, live),
                            gather(&starts->digit_bits, start, live));
    count_shapes(in, &item, byte_of(item.state, 0), only(is_joined(&item), 1));
    const lanes first_word = gather(&starts->first_word, start, live);
    const lanes sizes = gather(&starts->size, start, live);
    FOR_EACH_VALUE (size, where, sizes, live) {
        item.any_untried = 0;
        for (item.size = 0; item.size < size; item.size++) {
            item.cells[item.size] = gather(words, first_word + 2 * item.size, where);
            item.untried[item.size] = gather(words, first_word + 2 * item.size + 1, where);
            item.any_untried |= item.untried[item.size];
        }
        queue_if_open(in, &item, where & (room_in(in, item.state) > 0));
    }
}

__kernel void count_invariant(POOL_PARAMETERS, __global const invariant_tables *restrict tables)
{
    __local team_state shared;
    team self = TEAM_OPEN(&shared, &tables->pipeline);
    while (team_next(&self)) {
        __global const cell_group *group =
            TABLE_AT(cell_group, tables, groups) + self.worker->group;
        const search in = {&self, tables, group, group->order, true};
        FOR_EACH_ITEM (item, &self) {
            if (self.work.stage == START_STAGE)
                start_units(in, item);
            else
                grow(in, item);
        }
    }
    sign_receipt(&control->receipt);
}
