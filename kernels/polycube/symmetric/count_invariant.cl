/* Counts the fixed animals that a group of symmetries maps to themselves.
 *
 * Such a shape is a connected set of orbits of cells. The search (growth.h) keeps one cell of each
 * orbit, so that the kept cells are connected, and the shape is those and their images. It counts
 * once these copies have joined up (joining.h).
 *
 * While they are apart, the sites nearest to another copy are tried first, and an item ends as soon
 * as the rest are too far to join them. A unit is an item that the host has made, and its digits.
 *
 * A step adds less than 2^18 to a row, which has 128 bits. */
#include "joining.h"

INLINE void count_shapes(search in, const growth *item, lanes cells, lanes count)
{
    const lanes amount = only(is_counted_here(item->digits), count * (item->state >> WEIGHT_SHIFT));
    FOR_EACH_VALUE (row, where, cells, amount != 0)
        add_to_row(in.team, row, widen(only(where, amount)), 0);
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
    count_shapes(in, item, cells_of(item) + room, count);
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
    const choice next =
        follows_gaps(in) ? of_nearest_sites(in, &item) : of_last_bearer(&item, SITE_BITS);
    condition is_live = next.sites != 0;
    lanes cell = 0;
    const lanes bit = take_site(&item, &cell, in.team, next, SITE_BITS);
    cell += look_up_32(in.tables->faces, bit % SHORT_SHIFT, is_live);
    is_live &= follow_digit(&item.digits, cell, GROWTH_DIGIT);
    if (!any_lane(is_live))
        return;

    /* No shape spans more steps than it has cells, which keeps even the largest within reach of
     * ways.h. */
    const lanes farthest = add_orbit(in, &item, cell);
    if (in.order > 2)
        is_live &= farthest < in.tables->most_cells;
    const lanes room = room_in(in, &item);
    is_live &= !is_negative(room);
    count_shapes(in, &item, cells_of(&item), only(is_live & is_joined(&item), 1));

    is_live &= room > 0;
    const condition is_last =
        is_live & (room <= in.order) & (is_joined(&item) | ((lanes)in.order == 2));
    if (any_lane(is_last))
        count_last_orbits(in, &item, room, is_last);
    queue_if_open(in, &item, is_live);
}

INLINE search under_involution(search in, uint face_count, bool is_apart, bool is_centered)
{
    return (search){in.team, in.tables, in.group, 2, face_count, is_apart, is_centered};
}

STAGE void grow(search in, uint item)
{
    enum { CUBIC_FACES = 6 };
    in.is_apart = in.team->work.variant == APART;
    if (in.order != 2)
        grow_in(in, item);
    else if (in.face_count != CUBIC_FACES)
        grow_in(under_involution(in, in.face_count, in.is_apart, in.is_centered), item);
    else if (in.is_apart)
        grow_in(under_involution(in, CUBIC_FACES, true, false), item);
    else
        grow_in(under_involution(in, CUBIC_FACES, false, false), item);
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
    count_shapes(in, &item, cells_of(&item), only(is_joined(&item), 1));
    const lanes first_word = gather(&starts->first_word, start, live);
    const lanes sizes = gather(&starts->size, start, live);
    FOR_EACH_VALUE (size, where, sizes, live) {
        item.any_untried = 0;
        for (item.size = 0; item.size < size; item.size++) {
            item.cells[item.size] = gather(words, first_word + 2 * item.size, where);
            item.untried[item.size] = gather(words, first_word + 2 * item.size + 1, where);
            item.any_untried |= item.untried[item.size];
        }
        queue_if_open(in, &item, where & (room_in(in, &item) > 0));
    }
}

__kernel void count_invariant(POOL_PARAMETERS, __global const invariant_tables *restrict tables)
{
    __local team_state shared;
    team self = TEAM_OPEN(&shared, &tables->pipeline);
    while (team_next(&self)) {
        __global const cell_group *group =
            TABLE_AT(cell_group, tables, groups) + self.worker->group;
        const search in = {
            &self, tables, group, group->order, tables->face_count, true, tables->is_centered};
        FOR_EACH_ITEM (item, &self) {
            if (self.work.stage == START_STAGE)
                start_units(in, item);
            else
                grow(in, item);
        }
    }
    sign_receipt(&control->receipt);
}
