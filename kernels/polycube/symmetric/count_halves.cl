/* Counts the fixed polycubes that a mirror through the centres of cells maps to themselves.
 *
 * These are by far the most numerous symmetric shapes. Such a mirror keeps the colouring, so the
 * checkerboard method applies to the upper half: a cell above the mirror counts twice, and the
 * whole is connected if the half is, and meets the mirror. If no black cell lies in the mirror, a
 * white one must, so a second count of those skeletons takes away the halves that have none.
 *
 * Skeletons come from growth.h, rooted at their lowest cell. An item's state is its number of black
 * cells in the whole shape. A unit is a half space and its digits. */
#define PAIRED_WHITES 1

#include "growth.h"
#include "halves_layout.h"
#include "polycube/checkerboard/sweep/order.h"
#include "polycube/checkerboard/sweep/sweep.h"

/* The last field of a skeleton has its weight, whether it is the second count, and its blacks. */
enum { DETACHED_BIT = 7, BLACKS_SHIFT = 8 };

typedef struct {
    const team *team;
    __global const halves_tables *tables;
    __global const half_space *space;
    lattice lattice;
} search;

INLINE point point_of_word(lanes cell, __global const uint *form)
{
    return point_at((place){{cell}}, form);
}

/* Coordinates along the mirror. */
INLINE lanes u_of(search in, lanes cell)
{
    return (cell & 0xFF) + (cell >> 8 & 0xFF & -in.space->is_edge);
}

INLINE lanes v_of(search in, lanes cell)
{
    return cell >> (in.space->is_edge ? 16 : 8) & 0xFF;
}

/* A third central moment within the mirror is a vector (u, v) that turns with the skeleton. So it
 * is enough to evaluate those with u >= 0, v >= 0 and, where the axes can be swapped, u >= v,
 * weighted by the size of the vector's orbit. A skeleton is at most 14 steps long, so each sum is
 * below 15 * 210^3 < 2^28. */
INLINE lanes symmetry_weight(search in, const growth *item)
{
    lanes sum_u = 0;
    lanes sum_v = 0;
    for (uint i = 0; i < item->size; i++) {
        sum_u += u_of(in, item->cells[i]);
        sum_v += v_of(in, item->cells[i]);
    }
    lanes moment_u = 0;
    lanes moment_v = 0;
    for (uint i = 0; i < item->size; i++) {
        const lanes u = item->size * u_of(in, item->cells[i]) - sum_u;
        const lanes v = item->size * v_of(in, item->cells[i]) - sum_v;
        moment_u += u * (u * u + v * v);
        moment_v += v * (u * u + v * v);
    }
    lanes weight = only(!is_negative(moment_u | moment_v), 1);
    weight <<= only(moment_u > 0, 1) + only(moment_v > 0, 1);
    return in.space->is_edge ? weight
                             : only(moment_u >= moment_v, weight << only(moment_u > moment_v, 1));
}

/* The sites of the last cell that come after the root, and that no earlier cell has offered. */
INLINE lanes sites_to_offer(search in, const growth *item, condition where)
{
    const lanes word = item->cells[item->size - 1];
    const lanes rank = point_of_word(word, in.space->rank_form).key - in.space->root_rank;
    lanes offered = 0;
    for (uint rest = in.lattice->all_sites[0]; rest; rest &= rest - 1)
        offered |= only(!is_negative(rank + in.space->step_ranks[lowest(rest)]), rest & -rest);
    const point cell = point_of_word(word, in.lattice->form);
    for (uint i = 0; i + 1 < item->size; i++) {
        const point earlier = point_of_word(item->cells[i], in.lattice->form);
        offered &= ~sites_hit(in.lattice, cell, earlier, where).words[0];
    }
    return offered;
}

INLINE void add_black_cell(search in, growth *item, lanes cell, condition is_live)
{
    item->cells[item->size++] = cell;
    item->state += choose(cell >> HEIGHT_SHIFT > 0, 2, 1);
    const lanes weight = only(is_live & is_counted_here(item->digits), symmetry_weight(in, item));
    for (uint pass = 0; pass <= in.space->root >> HEIGHT_SHIFT; pass++) {
        writer to = push(in.team, in.tables->sweep.levels[item->size].order_queue, weight != 0);
        for (uint i = 0; i < item->size; i++)
            put(&to, item->cells[i]);
        put(&to, weight | pass << DETACHED_BIT | item->state << BLACKS_SHIFT);
    }

    const lanes room = in.tables->largest - item->state;
    is_live &= room > 0;
    if (!any_lane(is_live))
        return;
    item->untried[item->size - 1] = sites_to_offer(in, item, is_live);
    lanes untried = 0;
    for (uint i = 0; i < item->size; i++) {
        const lanes in_mirror =
            look_up_32(in.space->mirror_sites, item->cells[i] >> HEIGHT_SHIFT, room == 1);
        item->untried[i] &= choose(room == 1, in_mirror, UINT_MAX);
        untried |= item->untried[i];
    }
    push_growth(in.team, in.tables->queues[item->size], item, is_live & (untried != 0));
}

STAGE void grow(search in, uint item)
{
    condition live = is_live(in.team, item);
    growth grown;
    lanes cell = in.space->root;
    if (in.team->work.stage == START_STAGE) {
        const uint group = in.team->worker->group;
        const uint first_unit = group > 0 ? in.tables->pipeline.group_ends[group - 1] : 0;
        grown.size = 0;
        grown.state = 0;
        grown.digits = digits_of(started_units(in.team, item) - first_unit, in.space->digit_bits);
    } else {
        take_growth(&grown, in.team, item);
        const lanes direction =
            take_site(&grown, &cell, in.team, of_last_bearer(&grown, UINT_MAX), UINT_MAX);
        cell += look_up_32(in.space->steps, direction, live);
        live &= follow_digit(&grown.digits, cell, GROWTH_DIGIT);
    }
    add_black_cell(in, &grown, cell, live);
}

/* Without the whites in the mirror, only those that stand for two are left. */
INLINE lanes usable_faces(search in, place cell, condition is_detached, condition is_live)
{
    const lanes faces = look_up_32(in.space->faces, cell.words[0] >> HEIGHT_SHIFT, is_live);
    return choose(is_detached, faces & (faces >> PAIRED_SHIFT | UINT_MAX << PAIRED_SHIFT), faces);
}

STAGE void order_half(search in, uint item)
{
    reader from = read_item(in.team, item);
    reader after_cells = from;
    skip_fields(&after_cells, in.team->work.size);
    const lanes last = take(&after_cells);
    planner plan = {.size = in.team->work.size};
    place cells[MOST_BLACKS] = {0};
    FOR_EACH_CELL (i, plan.size) {
        cells[i] = take_place(&from);
        lanes earlier = 0;
        FOR_EACH_CELL (j, i) {
            const condition is_neighbor = touches(in.lattice, cells[i], cells[j]);
            earlier |= only(is_neighbor, 1U << j);
            plan.links[j] |= only(is_neighbor, 1U << i);
        }
        set_cell(&plan, i, in.lattice, cells[i], earlier,
                 usable_faces(in, cells[i], has_bit(last, DETACHED_BIT), from.is_live));
    }
    const lanes terms = 2 * in.tables->largest + 2 - (last >> BLACKS_SHIFT);
    queue_for_sweep(in.team, &in.tables->sweep, in.lattice, &plan, terms, from, 1);
}

/* A lane's sums may go below zero and wrap, but those of a whole task do not. */
STAGE void sweep_half(search in, uint item)
{
    reader from = read_item(in.team, item);
    long_lanes series[MOST_TERMS_IN_X];
    evaluate(series, in.team->work.size - 1, in.team, &in.tables->sweep, in.lattice, &from, item);
    const lanes last = take(&from);
    FOR_EACH_VALUE (blacks, where, last >> BLACKS_SHIFT, from.is_live) {
        const long_lanes weight = widen(only(where, last % (1U << DETACHED_BIT)));
        const long_lanes sign = -widen(only(where & has_bit(last, DETACHED_BIT), 1));
        for (uint whites = blacks - 1; blacks + whites <= 2 * in.tables->largest + 1; whites++)
            add_colorings(in.team, blacks, whites, (weight ^ sign) - sign, sign, series[whites]);
    }
}

__kernel void count_halves(POOL_PARAMETERS, __global const halves_tables *restrict tables)
{
    __local team_state shared;
    team self = TEAM_OPEN(&shared, &tables->pipeline);
    while (team_next(&self)) {
        const search in = {&self, tables, &tables->spaces[self.worker->group],
                           TABLE_AT(lattice_tables, tables, lattice)};
        FOR_EACH_ITEM (item, &self) {
            if (self.work.stage == ORDER_STAGE)
                order_half(in, item);
            else if (self.work.stage == SWEEP_STAGE)
                sweep_half(in, item);
            else
                grow(in, item);
        }
    }
    sign_receipt(&control->receipt);
}
